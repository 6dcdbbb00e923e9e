import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { eventually, fleetVariables, temporaryFolder, track } from '@gleaner/testing';
import { PlainApi } from '@gleaner/testing/chaos';
import AdmZip from 'adm-zip';
import { parse } from 'csv-parse/sync';
import { recordsOf, User } from '../user.ts';
import { loadRedis } from './redis-dump.mjs';
import { startSite } from './site.mjs';

const ARCHIVE = fileURLToPath(new URL('0.2.0.tar.gz', import.meta.url));
const unpacked = (name: string): string =>
  String(execFileSync('tar', ['-xzOf', ARCHIVE, name], { maxBuffer: 2 ** 26 }));

export const CRAWLS = '/api/v1/crawls';
export const { root, ids, accepted, submission, replies } = JSON.parse(unpacked('manifest.json'));

// The one value that depends on the time of the reading.
for (const schedule of replies.json['/api/v1/schedules'].schedules) if (schedule.nextRunAt) delete schedule.nextRunAt;

export const recordsThen = (id: string) => replies.json[`${CRAWLS}/${id}/pages?limit=1000`].pages;

/** A fresh copy of the data with its user, and the site as it is now. */
export async function upgrade(pages: object) {
  // The site's address is fixed, so another run of these tests may have it.
  const site = await eventually(() => startSite(pages), { timeoutMs: 90_000, intervalMs: 200 });
  track(site, () => site.close());

  const home = temporaryFolder();
  execFileSync('tar', ['-xzf', ARCHIVE, '-C', home]);
  const dataDir = join(home, 'data');
  // An interrupted command's crawl has the path of its output folder.
  await loadRedis(dataDir, JSON.parse(readFileSync(join(home, 'redis.json'), 'utf8').replaceAll(root, home)));
  const user = new User(dataDir, fleetVariables({ GLEANER_DATA_DIR: dataDir }));

  async function start(role: 'api' | 'serve'): Promise<PlainApi> {
    return new PlainApi((await user.start(role).waitForOutput(/http:\/\/127\.0\.0\.1:\d+(?=\n)/))[0]);
  }
  const redisKeys = (): string =>
    String(execFileSync('redis-cli', ['-s', 'redis.sock', 'keys', '*'], { cwd: join(dataDir, 'redis') }));
  return { site, home, user, start, redisKeys };
}

/** An export as values, so that a later release may add a field, a column or a line of front matter. */
export function readExport(path: string, bytes: Buffer): unknown {
  if (path.endsWith('jsonl')) return recordsOf(String(bytes));
  if (path.endsWith('csv')) return parse(bytes, { columns: true, bom: true });
  if (!path.endsWith('zip')) return String(bytes);
  return new AdmZip(bytes).getEntries().map((entry) => {
    const [, frontMatter, text] = /^---\n(.*?)\n---\n(.*)$/s.exec(String(entry.getData()))!;
    const fields = Object.fromEntries(frontMatter!.split('\n').map((line) => line.split(/: (.*)/)));
    return { name: entry.entryName, fields, text };
  });
}
