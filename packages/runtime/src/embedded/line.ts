import { connect, type Socket } from 'node:net';

/**
 * A bare connection to Redis, for one inline command at a time. It lets the server start before the client library has
 * loaded, and stop after the engine has closed.
 */
export class Line {
  /** Resolves when the connection has ended, or could not be made. */
  readonly closed: Promise<void>;
  private readonly socket: Socket;
  private turn = Promise.resolve('');

  constructor(path: string) {
    this.socket = connect(path)
      .setEncoding('latin1')
      .on('error', () => {});
    this.closed = new Promise((resolve) => this.socket.once('close', () => resolve()));
  }

  /** The raw reply, which must be a line or a bulk string. Empty if the connection ends first. */
  ask(command: string): Promise<string> {
    return (this.turn = this.turn.then(() => this.send(command)));
  }

  close(): void {
    this.socket.destroy();
  }

  private send(command: string): Promise<string> {
    return new Promise((resolve) => {
      let reply = '';
      const onData = (text: string): void => {
        reply += text;
        const bulk = /^\$(\d+)\r\n/.exec(reply);
        if (bulk ? reply.length < bulk[0].length + Number(bulk[1]) + 2 : !reply.endsWith('\r\n')) return;
        this.socket.off('data', onData);
        resolve(reply);
      };
      this.socket.on('data', onData).write(`${command}\r\n`);
      void this.closed.then(() => resolve(''));
    });
  }
}
