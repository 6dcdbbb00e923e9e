import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import type { Logger } from '@gleaner/engine';
import type { Settings } from '@gleaner/schema';
import type { Renderer } from './renderer.ts';

/** The headless shell has no browser's interface to build for each tab, and so costs less. */
const NAMES = [
  'chromium-headless-shell',
  'chrome-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
];
const MAC_APPS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/** A renderer, which starts no browser until it is used; or a sentence that says how to get one. */
export function findRenderer({ browser }: Settings, log: Logger): Renderer | string {
  if (browser.slots === 0) return 'Rendering is turned off; set GLEANER_BROWSER_SLOTS above 0 to read it in Chromium.';
  const path = findBrowser(browser.path);
  if (!path) {
    return browser.path
      ? 'GLEANER_BROWSER_PATH names no program that can be run; point it at Chromium or Chrome to render the page.'
      : 'To render it, install Chromium (such as with "apt install chromium") on PATH, or set GLEANER_BROWSER_PATH.';
  }
  const isRoot = process.getuid?.() === 0;
  if (isRoot && !browser.asRoot) {
    return "Chromium's sandbox cannot be on for root; to render it, run Gleaner as another user, or set GLEANER_BROWSER_AS_ROOT=true to do without the sandbox.";
  }

  let loaded: Promise<Renderer> | undefined;
  const load = (): Promise<Renderer> =>
    (loaded ??= import('./renderer.ts').then(({ createRenderer }) => createRenderer({ path, sandbox: !isRoot }, log)));
  return {
    render: async (job) => (await load()).render(job),
    withTab: async (owner, signal, work) => (await load()).withTab(owner, signal, work),
    close: async () => (await loaded)?.close(),
  };
}

export function findBrowser(named: string | undefined): string | undefined {
  return (named ? placesOf(named) : [...NAMES.flatMap(placesOf), ...MAC_APPS]).find(isProgram);
}

function placesOf(program: string): string[] {
  if (program.includes('/')) return [resolve(program)];
  const folders = (process.env['PATH'] ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, program));
}

function isProgram(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
