import { cleanUp, html, prose, serve } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { recordsOf, User } from './user.ts';

afterEach(cleanUp);

const SAID = 'I walked the wall last week, and it held.';
const PAGE = `<title>Wall</title><main><h1>Wall</h1><p>${prose('the wall')}</p><p>${prose('the tide')}</p></main>
  <div id="comments"><div class="comment"><p>${SAID}</p></div></div>`;

test("a crawl gives readers' comments apart from the text, in its records and as a CSV column", async () => {
  const site = await serve({ '/': html(PAGE) });
  const server = new User().start('serve', '--port', '0', '--allow-network', '127.0.0.0/8');
  const [address] = await server.waitForOutput(/^http\S+$/m);
  const run = (...args: string[]) => new User().run(...args, '--server', address);
  const crawled = await run('crawl', site.url, '--extras', 'comments', '--json');
  const [record] = recordsOf(crawled.stdout);
  expect(record).toMatchObject({ comments: SAID, markdown: expect.not.stringContaining(SAID) });

  const { id } = JSON.parse((await run('list', '--json')).stdout);
  const { stdout } = await run('export', id, '--format', 'csv');
  expect(stdout).toContain(',markdown,comments\r\n');
  expect(stdout).toContain(`,"${SAID}"\r\n`);
});
