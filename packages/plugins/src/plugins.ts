import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GleanerError, messageOf } from '@gleaner/schema';
import { PluginHost } from './host.ts';
import type { Hook, InputOf } from './messages.ts';
import type { DocumentText } from './types.ts';

/** The operator's plug-ins, called in the order in which they were named. A call rejects with a `PluginFailure`. */
export class Plugins {
  /** Each as `name@version`. */
  readonly labels: string[];
  /** Equal for two sets of plug-ins that give the same results. */
  readonly signature: string;
  readonly isEmpty: boolean;

  constructor(private readonly hosts: PluginHost[] = []) {
    this.labels = hosts.map(({ manifest }) => `${manifest.name}@${manifest.version}`);
    this.signature = this.labels.join();
    this.isEmpty = hosts.length === 0;
  }

  has(hook: Hook): boolean {
    return this.hosts.some(({ manifest }) => manifest.hooks.includes(hook));
  }

  reads(mediaType: string): boolean {
    return this.hosts.some(({ manifest }) => manifest.mediaTypes.includes(mediaType));
  }

  async allowsLink(url: string): Promise<boolean> {
    for (const host of this.with('link')) if (!(await host.call('link', { url }))) return false;
    return true;
  }

  /** With names in lower case. A later plug-in's header wins. */
  async headersFor(request: InputOf<'request'>): Promise<Record<string, string>> {
    const headers: Record<string, string> = {};
    for (const host of this.with('request')) Object.assign(headers, await host.call('request', request));
    return headers;
  }

  /** By the plug-ins' names. Undefined if none gave anything. */
  async dataOf(page: InputOf<'page'>): Promise<Record<string, unknown> | undefined> {
    let data: Record<string, unknown> | undefined;
    for (const host of this.with('page')) {
      const found = await host.call('page', { ...page, record: { ...page.record, data } });
      if (found !== undefined) data = { ...data, [host.manifest.name]: found };
    }
    return data;
  }

  /** From the first plug-in that gives any. */
  async textOf(document: InputOf<'documents'>): Promise<DocumentText | null> {
    for (const host of this.hosts.filter(({ manifest }) => manifest.mediaTypes.includes(document.mediaType))) {
      const text = await host.call('documents', document);
      if (text) return text;
    }
    return null;
  }

  async handOver(original: InputOf<'original'>): Promise<void> {
    for (const host of this.with('original')) await host.call('original', original);
  }

  async close(): Promise<void> {
    await Promise.all(this.hosts.map((host) => host.close()));
  }

  private with(hook: Hook): PluginHost[] {
    return this.hosts.filter(({ manifest }) => manifest.hooks.includes(hook));
  }
}

/** `threadFile` is the built thread. Throws a `misconfigured` error that names a file which cannot serve. */
export async function loadPlugins(files: string[], threadFile: URL): Promise<Plugins> {
  const hosts: PluginHost[] = [];
  for (const path of new Set(files.map((file) => resolve(file)))) {
    try {
      const host = await PluginHost.open(pathToFileURL(path).href, threadFile);
      const isSecond = hosts.some(({ manifest }) => manifest.name === host.manifest.name);
      hosts.push(host);
      if (isSecond) throw new Error(`another plug-in is named "${host.manifest.name}" too`);
    } catch (error) {
      await new Plugins(hosts).close();
      const cause = messageOf(error).replace(/ imported from .*plugin-thread.*/, '');
      throw new GleanerError('misconfigured', `The plug-in ${path} cannot be loaded: ${cause}`);
    }
  }
  return new Plugins(hosts);
}
