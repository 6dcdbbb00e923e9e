import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { serve, temporaryFolder } from '@gleaner/testing';
import { type Feature, mark, marksIn, numbered, type Trial } from './feature.ts';
import { LIMIT, LONG_REPLY, marksOf, readAll, recordsIn, until } from './interfaces.ts';
import { archiving } from './results.ts';
import { ADDRESS, notes } from './sites.ts';

/** The site is closed after the first trial, so the others can only have read what that one kept. */
export const again: Feature = {
  title: 'pages, kept and read again',
  size: 1000,
  async stage(size) {
    const site = await serve(notes(size), { address: ADDRESS });
    const kept = archiving({ urls: [site.url], keepResponses: true }, size);
    const warc = join(temporaryFolder(), 'site.warc.gz');
    const reading: Trial[] = [
      {
        via: 'command',
        run: async (rig) => marksOf(recordsIn(await rig.command(['crawl', '--from', kept.id, '--json']))),
      },
      {
        via: 'API',
        async run(rig) {
          const { id } = await rig.client.submit({ from: kept.id });
          return marksOf(await readAll(rig, await until(rig, id)));
        },
      },
      { via: 'library', run: async (rig) => marksOf((await rig.library.crawl({ from: kept.id })).pages) },
      {
        via: 'MCP',
        async run(rig) {
          const [head] = await rig.callTool('crawl', { url: site.url, from: kept.id, limit: LIMIT, waitSeconds: 50 });
          const { crawlId } = JSON.parse(head!) as { crawlId: string };
          return (await rig.tool('read', { crawlId }, LONG_REPLY)).flatMap(marksIn);
        },
      },
      {
        via: 'API',
        variant: 'export warc',
        isNeeded: true,
        async run(rig) {
          const archive = await buffer(rig.client.export(kept.id, 'warc'));
          writeFileSync(warc, archive);
          return marksIn(gunzipSync(archive).toString());
        },
      },
      { via: 'command', variant: '`extract` it', run: async (rig) => marksIn(await rig.command(['extract', warc])) },
    ];
    const trials = [kept.trial, ...reading.map((trial) => ({ ...trial, prepare: () => site.close() }))];
    return { expected: numbered(size, mark), env: { GLEANER_DATA_DIR: temporaryFolder() }, trials };
  },
};
