import { hash } from 'node:crypto';
import { readSettings } from '@gleaner/schema';
import { openStore } from '@gleaner/storage';
import { cleanUp, temporaryFolder } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { Archive, PART_SIZE } from '../src/archive.ts';
import { newCrawlId } from '../src/crawl-id.ts';

afterEach(cleanUp);

const idOf = (text: string): string => hash('sha256', text, 'base64url').slice(0, 16);

// `scripts/bench archive` does the same with 100 million pages.
test.each([1, 2, 1024, 1030])(
  'each page of a log of %d parts is found, and no other',
  async (count) => {
    const archive = new Archive(await openStore(readSettings({ GLEANER_DATA_DIR: temporaryFolder() })));
    // The second id of each part begins as all the other second ones do. Every seventh part has lost its pages to retries.
    const idsOf = (part: number) => (part % 7 === 6 ? [] : [idOf(`${part}`), `______${idOf(`${part}`).slice(6)}`]);
    async function* parts() {
      for (let part = 0; part < count; part++) yield idsOf(part).map((id) => ({ id, position: part * PART_SIZE }));
    }
    const head = { id: newCrawlId(), run: 1, logLength: count * PART_SIZE, fields: {}, anchors: [] };
    const summary = await archive.write(head, parts() as never, [] as never);

    for (const part of [0, 1, 500, 1023, 1024, 1029].filter((each) => each < count))
      for (const id of idsOf(part)) expect(await archive.find(summary, id)).toEqual({ id, position: part * PART_SIZE });
    expect(await archive.find(summary, idOf('none'))).toBeUndefined();
  },
  120_000,
);
