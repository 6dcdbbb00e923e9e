import { GleanerError, messageOf } from '@gleaner/schema';
import type { Client } from './connect.ts';
import { unreachable } from './failures.ts';
import type { Script } from './script.ts';

const RECONNECT_PATIENCE_MS = 2000;
const REPLY_PATIENCE_MS = 10_000;

/** Replies by which Redis says that it cannot serve now, rather than that the command was wrong. */
const REFUSAL = /\b(OOM|MISCONF|LOADING|READONLY|CLUSTERDOWN|BUSY|NOREPLICAS|MASTERDOWN|TRYAGAIN)\b/;
/** A cluster's client gives up on a node that stays down, where a single server's waits for ever. */
const NODE_DOWN = /Too many Cluster redirections|Connection is closed|None of startup nodes|refresh slots cache/;

type Commands = Record<string, (prefix: string, args: string) => Promise<string>>;

/** Runs commands and scripts. A patient connection waits out an outage; an impatient one reports it. */
export class Connection {
  /** How often a connection was lost. The server that answers afterwards may lack the last writes. */
  breaks = 0;

  constructor(
    readonly client: Client,
    private readonly url: string,
    private readonly patient: boolean,
  ) {
    // A cluster's client reads the slots again when a master that it still reaches has been replaced.
    for (const event of client.isCluster ? ['-node', 'refresh'] : ['close']) client.on(event, () => this.breaks++);
  }

  async run<Args, Result>(script: Script<Args, Result>, prefix: string, args: Args): Promise<Result> {
    const commands = this.client as unknown as Commands;
    if (!commands[script.name]) this.client.defineCommand(script.name, { numberOfKeys: 1, lua: script.lua });
    this.holdWrites();
    return JSON.parse(await this.call(() => commands[script.name]!(prefix, JSON.stringify(args)))) as Result;
  }

  async call<Result>(command: (client: Client) => Promise<Result>): Promise<Result> {
    try {
      if (this.patient) return await command(this.client);
      // Nothing is queued during an outage, or a call that was reported as failed would run later.
      if (this.client.status !== 'ready') await this.reconnection();
      return await this.within(REPLY_PATIENCE_MS, 'it does not answer', command(this.client));
    } catch (error) {
      if (NODE_DOWN.test(messageOf(error))) throw unreachable(this.url, messageOf(error));
      if (!REFUSAL.test(messageOf(error))) throw error;
      throw new GleanerError('unavailable', `Redis cannot serve now: ${messageOf(error).replace(/ script: .*/, '')}`);
    }
  }

  /** The scripts of one tick leave in one write, which Redis answers after one sync of its file. */
  private holdWrites(): void {
    const socket = 'stream' in this.client ? this.client.stream : undefined;
    if (!socket || socket.writableCorked) return;
    socket.cork();
    process.nextTick(() => socket.uncork());
  }

  private async reconnection(): Promise<void> {
    const started = performance.now();
    while (this.client.status !== 'ready') {
      if (performance.now() - started > RECONNECT_PATIENCE_MS) throw unreachable(this.url, 'the connection is down');
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }

  private within<Result>(ms: number, cause: string, work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(unreachable(this.url, cause)), ms);
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
