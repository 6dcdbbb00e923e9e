import type { Readable, Writable } from 'node:stream';

const MIB = 1024 * 1024;
/** A page decides how large an event is: one holds each upload and each error that it throws. */
const MAX_EVENT_BYTES = 16 * MIB;
/** Replies are as large as Gleaner asks for. Node has no string of 512 MiB. */
const MAX_REPLY_BYTES = 500 * MIB;
const REPLY_START = '{"id"';

/**
 * Chromium's debugging pipe: JSON messages, each ended by a zero byte. What is too large is skipped, or one page
 * could end the worker.
 */
export class Pipe {
  onmessage?: (message: object) => void;
  onclose?: () => void;
  private pieces: Buffer[] = [];
  private length = 0;
  private limit = MAX_EVENT_BYTES;

  constructor(
    private readonly input: Writable,
    private readonly output: Readable,
  ) {
    input.on('error', () => {});
    output.on('error', () => {});
    output.on('data', (chunk: Buffer) => this.receive(chunk));
    output.on('close', () => this.onclose?.());
  }

  send(message: object): void {
    this.input.write(`${JSON.stringify(message)}\0`);
  }

  close(): void {
    this.input.destroy();
    this.output.destroy();
  }

  private receive(chunk: Buffer): void {
    let start = 0;
    for (let end; (end = chunk.indexOf(0, start)) !== -1; start = end + 1) {
      this.collect(chunk.subarray(start, end));
      if (this.length <= this.limit) this.deliver(Buffer.concat(this.pieces).toString());
      [this.pieces, this.length, this.limit] = [[], 0, MAX_EVENT_BYTES];
    }
    this.collect(chunk.subarray(start));
  }

  private collect(piece: Buffer): void {
    this.pieces.push(piece);
    this.length += piece.length;
    if (this.length <= this.limit) return;
    const isFirstExcess = this.length - piece.length <= MAX_EVENT_BYTES;
    if (isFirstExcess && Buffer.concat(this.pieces, REPLY_START.length).toString() === REPLY_START)
      this.limit = MAX_REPLY_BYTES;
    else this.pieces = [];
  }

  private deliver(text: string): void {
    try {
      this.onmessage?.(JSON.parse(text));
    } catch {
      this.close();
    }
  }
}
