import { GleanerClient } from '@gleaner/client';
import { type Child, GLEANER_PATH, startGleaner, temporaryFolder } from '@gleaner/testing';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { UsageMeter } from '../usage.ts';
import { Library } from './library.ts';

export const PATIENCE_MS = 1_200_000;
/** The benchmarks' own sites. */
const NETWORKS = '127.7.0.0/16,127.8.0.0/24';

export type Interface = 'command' | 'API' | 'steps' | '/v2' | 'MCP' | 'library';

export interface Cost {
  wallMs: number;
  cpuMs: number;
  peakBytes: number;
}

/** One data folder, the built command's processes on it, and what they cost. */
export class Rig {
  url!: string;
  client!: GleanerClient;
  library!: Library;
  private readonly env: Record<string, string>;
  private server: Child | undefined;
  private mcp: Client | undefined;
  private readonly residents: number[] = [];
  private commands: UsageMeter[] = [];

  constructor(env: Record<string, string> = {}) {
    this.env = {
      GLEANER_ALLOW_PUBLIC: 'false',
      GLEANER_ALLOW_NETWORKS: NETWORKS,
      GLEANER_PORT: '0',
      GLEANER_DATA_DIR: temporaryFolder(),
      ...env,
    };
  }

  /** Starts what the interface needs running. */
  async start(via: Exclude<Interface, 'command'>): Promise<void> {
    if (via === 'MCP') return this.startMcp();
    return via === 'library' ? this.startLibrary() : this.startServer();
  }

  async startServer(): Promise<void> {
    this.server = startGleaner(['serve'], { env: this.env });
    [this.url] = await this.server.waitForOutput(/^http:\S+$/m, PATIENCE_MS);
    this.client = new GleanerClient({ url: this.url });
    this.residents.push(this.server.pid);
  }

  private async startLibrary(): Promise<void> {
    this.library = await Library.open(this.env);
    this.residents.push(this.library.pid);
  }

  private async startMcp(): Promise<void> {
    const env = { PATH: process.env['PATH']!, ...this.env };
    const transport = new StdioClientTransport({ command: process.execPath, args: [GLEANER_PATH, 'mcp'], env });
    this.mcp = new Client({ name: 'bench', version: '1' });
    await this.mcp.connect(transport);
    this.residents.push(transport.pid!);
  }

  async archived(id: string): Promise<void> {
    await this.server!.waitForOutput(new RegExp(`${id}.*crawl archived`), PATIENCE_MS);
  }

  /** Runs a command to its end, and gives its stdout. */
  async command(args: string[], input = ''): Promise<string> {
    const child = startGleaner(args, { env: this.env });
    const meter = new UsageMeter([child.pid]);
    this.commands.push(meter);
    child.stdin.end(input);
    return child.succeeded().finally(() => meter.stop());
  }

  /** A POST if there is a body. */
  async http<Reply>(path: string, body?: object): Promise<Reply> {
    const post = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await fetch(new URL(path, this.url), post);
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as Reply;
  }

  /** The texts of one reply. */
  async callTool(name: string, input: object): Promise<string[]> {
    const reply = await this.mcp!.callTool({ name, arguments: { ...input } }, undefined, { timeout: PATIENCE_MS });
    const texts = (reply.content as { text: string }[]).map(({ text }) => text);
    if (reply.isError) throw new Error(texts.join('\n'));
    return texts;
  }

  /** Calls a tool, and then each call that continues its reply, as a model would. Gives the texts of all replies. */
  async tool(name: string, input: object, maxChars: number): Promise<string[]> {
    const texts: string[] = [];
    for (;;) {
      texts.push(...(await this.callTool(name, { ...input, maxChars })));
      const next = /^[^\n]* Call (\w+) with (\{.*\})$/.exec(texts.at(-1)!);
      if (!next) return texts;
      texts.pop();
      [name, input] = [next[1]!, JSON.parse(next[2]!) as object];
    }
  }

  /** Counts the server, the commands that `work` runs one after another, and all that they start, Redis included. */
  async measure<Result>(work: () => Promise<Result>): Promise<[Result, Cost]> {
    const residents = new UsageMeter(this.residents, 50);
    const [before, began] = [residents.cpuMs, performance.now()];
    this.commands = [];
    const result = await work().finally(() => residents.stop());
    const wallMs = performance.now() - began;
    const cpuMs = this.commands.reduce((sum, meter) => sum + meter.cpuMs, residents.cpuMs - before);
    const peakBytes = residents.peakBytes + Math.max(0, ...this.commands.map((meter) => meter.peakBytes));
    return [result, { wallMs, cpuMs, peakBytes }];
  }

  async close(): Promise<void> {
    await Promise.all([this.server?.stop(), this.mcp?.close(), this.library?.close()]);
  }
}
