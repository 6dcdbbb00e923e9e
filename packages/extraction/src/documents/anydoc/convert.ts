import { once } from 'node:events';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Document, Format } from '@firecrawl/anydoc-wasm';
import { codeOf } from '@gleaner/schema';
import { Refusal } from '../reading.ts';

/** WebAssembly never gives memory back, and cannot be trusted after a trap. So it runs in a thread that can be ended. */
const THREAD = `
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');
  const { readFileSync } = process.getBuiltinModule('node:fs');
  import(workerData).then(({ initSync, toDocument }) => {
    const { memory } = initSync({ module: readFileSync(new URL('anydoc_wasm_bg.wasm', workerData)) });
    parentPort.on('message', ({ bytes, format }) => {
      let answer;
      try {
        const { blocks, notes } = toDocument(bytes, format);
        answer = { json: JSON.stringify({ blocks, notes }) };
      } catch ({ code = 'trap', message }) {
        answer = { code, message };
      }
      parentPort.postMessage({ ...answer, memoryBytes: memory.buffer.byteLength });
    });
  });`;

type Answer = { memoryBytes: number } & ({ json: string } | { code: string; message: string });

export type Content = Pick<Document, 'blocks' | 'notes'>;

const MAX_IDLE_BYTES = 128 * 2 ** 20;
const HEAP_MB = 1024;

const idle: Worker[] = [];

function startThread(): Worker {
  const library = pathToFileURL(createRequire(import.meta.url).resolve('@firecrawl/anydoc-wasm'));
  return new Worker(THREAD, {
    eval: true,
    workerData: library.href,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
}

function errorOf({ code, message }: { code: string; message: string }): Error {
  if (code === 'encrypted') return new Refusal('unreadable', 'The file is encrypted.');
  if (code === 'resourceLimit') return new Refusal('too_large', `The file is past a limit: ${message.slice(0, 200)}.`);
  return new Error(code === 'trap' ? `its reader failed (${message})` : message);
}

/** A file's content in anydoc's model. */
export async function convert(bytes: Uint8Array, format: Format): Promise<Content> {
  const thread = idle.pop() ?? startThread();
  thread.ref();
  thread.postMessage({ bytes, format }, []);
  const [answer] = (await once(thread, 'message').catch((error: unknown) => {
    if (codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new Refusal('too_large', `Reading the file takes more than ${HEAP_MB} MB of memory.`);
  })) as [Answer];
  thread.unref();
  if (answer.memoryBytes > MAX_IDLE_BYTES || ('code' in answer && answer.code === 'trap')) await thread.terminate();
  else idle.push(thread);
  if ('code' in answer) throw errorOf(answer);
  return JSON.parse(answer.json) as Content;
}
