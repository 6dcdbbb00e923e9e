import { readFile } from 'node:fs/promises';
import { parentPort } from 'node:worker_threads';
import { extract, type Extraction } from '@gleaner/extraction';
import { messageOf } from '@gleaner/schema';
import { ownStatFile } from './cpu-clock.ts';
import type { Greeting, Reply, Task } from './task.ts';

// What a library prints must not mix with the results, or with the output of a program that embeds Gleaner.
process.stdout.write = process.stderr.write = () => true;

/** A shell with fewer links than this may be all that a site shows without a browser. */
const FEW_LINKS = 3;

async function run({ body, options, judgeShells, ...source }: Task): Promise<Extraction> {
  const bytes = 'path' in body ? await readFile(body.path) : Buffer.from(body.buffer, body.byteOffset, body.length);
  const extraction = await extract({ ...source, bytes }, options);
  const mayBeShell = options.content === 'none' && extraction.kind === 'html' && extraction.links.length < FEW_LINKS;
  if (!judgeShells || !mayBeShell || !bytes.includes('<script')) return extraction;

  const { outcome, reason, doubt, refresh } = await extract({ ...source, bytes }, { ...options, content: 'markdown' });
  return { ...extraction, doubt, refresh, ...(outcome === 'needs_javascript' && { outcome, reason }) };
}

parentPort!.postMessage({ statFile: ownStatFile() } satisfies Greeting);

// One at a time and in order, so that the pool knows which task a silent thread is stuck on.
let last = Promise.resolve();
parentPort!.on('message', (task: Task) => {
  last = last.then(async () => {
    const reply: Reply = await run(task).catch((error: unknown) => ({ error: messageOf(error) }));
    parentPort!.postMessage(reply);
  });
});
