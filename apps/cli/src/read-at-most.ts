import { createReadStream } from 'node:fs';

/** The bytes of a file or pipe, or of stdin without a path. Null if there are more than `most`. */
export async function readAtMost(path: string | null, most: number): Promise<Buffer | null> {
  const stream: AsyncIterable<Buffer> = path === null ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > most) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
