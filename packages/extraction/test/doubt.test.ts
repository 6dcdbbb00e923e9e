import { prose } from '@gleaner/testing';
import { expect, test } from '@jest/globals';
import { extractBody } from './read-back.ts';

const TEXTS = { thin: 'The board sets these fees each spring.', short: prose('short', 6), long: prose('long', 40) };

async function strengthOf(length: string, markup: string) {
  const html = `<title>Fees</title><nav>${'<a href="/a">On</a>'.repeat(30)}</nav>
    <main><h1>Fees</h1><p>${TEXTS[length]}</p>${markup}</main><script src="https://cdn.test/x9f3.js"></script>`;
  return (await extractBody(html, {}, { seeksDoubt: true })).doubt?.strength;
}

test.each([
  ['thin', '<div id="fees">Loading fees…</div>', 'waiting'],
  ['thin', '<div id="root"></div>', 'shell'],
  ['thin', '<div id="root"><div class="spinner"></div></div>', 'waiting'],
  ['short', '<table id="fees"><thead><tr><th>Fee</th></tr></thead></table>', 'slight'],
  ['long', `<script>new InfiniteScroll('.posts', { path: '.next' })</script>`, 'slight'],
  ['thin', '<div ng-view></div>', 'shell'],
  ['thin', `<ul class="fees"></ul><script>document.querySelector('.fees').append(1)</script>`, 'shell'],
  ['thin', '<div class="js-fees"></div>', 'slight'],
  ['thin', '<script src="/fees.js"></script>', 'slight'],
  ['short', '<div><template x-for="fee in fees"><p x-text="fee"></p></template></div>', 'slight'],
  ['short', '<a href="#/guide">Guide</a>', 'slight'],
  ['long', '<button hx-get="/2">Show more</button>', 'slight'],
  ['long', '<div id="app">Loading…</div>', 'slight'],
  ['long', '<iframe srcdoc="<div id=view></div><script src=a.js></script>"></iframe>', 'slight'],
  ['long', '<div id="sentinel"></div>', 'slight'],
  ['long', '<div role="tabpanel" hidden></div>', 'slight'],
  ['long', '<details><summary>Notes</summary></details>', 'slight'],
])('a %s page with %s is doubtful', async (length, markup, strength) => {
  expect(await strengthOf(length, markup)).toBe(strength);
});

test.each([
  ['thin', ''],
  ['thin', '<div class="clear"></div><div></div><div id="comments"></div><div id="contentSub2"></div>'],
  ['short', '<pre>&lt;li v-for="fee in fees"></pre>'],
  ['long', '<div id="widget"></div><button>Show more</button>'],
  ['long', '<div role="tabpanel" hidden>By oar.</div><details><summary>Notes</summary>None.</details>'],
])('a %s page with "%s" is not', async (length, markup) => {
  expect(await strengthOf(length, markup)).toBeUndefined();
});

test('a hidden "Loading…" is no sign that a page of few words needs its scripts', async () => {
  const html = `<title>Search</title><h2>Search</h2><label>All words</label>
    <div id="ajax-indicator" style="display:none;"><span>Loading...</span></div><script src="https://cdn.test/a.js"></script>`;
  expect((await extractBody(html)).outcome).not.toBe('needs_javascript');
  expect((await extractBody(html.replace('display:none;', ''))).outcome).toBe('needs_javascript');
});
