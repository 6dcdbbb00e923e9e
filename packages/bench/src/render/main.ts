// scripts/bench render [cpu] [memory] [--app react|router|heavy]… [--pages N] [--slots N] [--browser PATH]
// Crawls client-rendered sites on loopback with the built command. Linux only.
import { parseArgs } from 'node:util';
import { findBrowser } from '@gleaner/render';
import { cleanUp, temporaryFolder } from '@gleaner/testing';
import { compareCpu } from './cpu.ts';
import { watchMemory } from './memory.ts';
import { type App, APPS } from './site.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    app: { type: 'string', multiple: true, default: Object.keys(APPS) },
    pages: { type: 'string' },
    slots: { type: 'string', default: '4' },
    browser: { type: 'string' },
  },
});
const parts = positionals.length > 0 ? positionals : ['cpu', 'memory'];
const apps = values.app as App[];
const browser = findBrowser(values.browser);
if (!browser) throw new Error('Install Chromium, or name it with --browser.');
const { slots } = values;

try {
  if (parts.includes('cpu'))
    await compareCpu(apps, Number(values.pages ?? 100), { browser, slots, folder: temporaryFolder() });
  if (parts.includes('memory'))
    await watchMemory(apps[0]!, Number(values.pages ?? 500), { browser, slots, folder: temporaryFolder() });
} finally {
  await cleanUp();
}
