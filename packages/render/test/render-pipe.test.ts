import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { setImmediate as nextTask } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Pipe } from '../src/pipe.ts';

async function read(messages: object[], chunkBytes: number) {
  const bytes = Buffer.from(messages.map((message) => `${JSON.stringify(message)}\0`).join(''));
  const starts = Array.from({ length: Math.ceil(bytes.length / chunkBytes) }, (_, index) => index * chunkBytes);
  const output = Readable.from(starts.map((start) => bytes.subarray(start, start + chunkBytes)));
  const received: object[] = [];
  new Pipe(new PassThrough(), output).onmessage = (message) => received.push(message);
  await once(output, 'close');
  await nextTask();
  return received;
}

test("the browser's messages arrive whole and in order, however they are cut", async () => {
  const message = fc.string({ unit: 'binary' }).map((method) => ({ method }));
  await fc.assert(
    fc.asyncProperty(fc.array(message), fc.integer({ min: 1, max: 99 }), async (messages, chunkBytes) => {
      expect(await read(messages, chunkBytes)).toEqual(messages);
    }),
    { seed: 1 },
  );
});

test('a huge event is skipped, and a reply of the same size is not', async () => {
  const huge = 'x'.repeat(17 << 20);
  const received = await read([{ method: 'huge', huge }, { id: 1, huge }, { method: 'next' }], 65_536);
  expect(received.map((message) => Object.values(message)[0])).toEqual([1, 'next']);
});
