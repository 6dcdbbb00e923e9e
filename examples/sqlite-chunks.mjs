// Keeps a SQLite table of a site's chunks in step with the site. Each run touches only the pages that changed.
//   npm install node-sqlite3-wasm
//   node sqlite-chunks.mjs https://docs.example.com/ site.db
import { openGleaner } from 'gleaner';
import sqlite from 'node-sqlite3-wasm';

const [site, file] = process.argv.slice(2);
const db = new sqlite.Database(file);
db.exec('CREATE TABLE IF NOT EXISTS chunks (id TEXT PRIMARY KEY, url TEXT, markdown TEXT)');
db.exec('CREATE TABLE IF NOT EXISTS last (crawl TEXT)');
const baseline = db.get('SELECT crawl FROM last')?.crawl ?? null;
const put = ({ id, url, markdown }) => db.run('REPLACE INTO chunks VALUES (?, ?, ?)', [id, url, markdown]);

const gleaner = await openGleaner();
const run = gleaner.crawl({ urls: [site], chunks: {}, baseline, speed: 'fast' }, { keep: true });
// The chunks and the next run's baseline move together, so a run that fails changes nothing.
db.exec('BEGIN');
for await (const page of run) if (!baseline && page.outcome === 'ok' && !page.duplicateOf) page.chunks.forEach(put);
const { id } = run.crawl;

for (let batch = { hasMore: true }; batch.hasMore;) {
  batch = await gleaner.crawls.changes(id, { cursor: batch.cursor });
  for (const { url, chunks } of batch.changes) {
    for (const gone of chunks.removed) db.run('DELETE FROM chunks WHERE id = ?', [gone]);
    const [page] = (await gleaner.crawls.pages(id, { url })).pages;
    page.chunks?.filter((chunk) => chunks.added.includes(chunk.id)).forEach(put);
  }
}
db.run('REPLACE INTO last (rowid, crawl) VALUES (1, ?)', [id]);
db.exec('COMMIT');
db.close();
if (baseline) await gleaner.crawls.delete(baseline);
await gleaner.close();
