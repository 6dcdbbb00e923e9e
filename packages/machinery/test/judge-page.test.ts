import { blankMetadata } from '@gleaner/schema';
import { prose } from '@gleaner/testing';
import { expect, test } from '@jest/globals';
import { ClueReader, judgePage, trustsNoindex } from '../src/index.ts';

const SITE = 'https://example.com';
const ARTICLE = `# Tides\n\n${prose('tides')}`;
const STUB = '# Tides\n\nHigh water comes twice a day at this harbour.';
const LIST = `# All\n\n${['Hulls', 'Sails', 'Ropes', 'Pumps'].map((name) => `- [${name}](${SITE}/${name})`).join('\n')}`;
const EXCERPTS = ['a', 'b', 'c'].map((name) => `## [Post ${name}](${SITE}/${name})\n\n${prose(name, 3)}`).join('\n\n');
const THREAD = [1, 2, 3].map((n) => `### [Re: Tides](${SITE}/t?p=${n}#p${n})\n\n${prose(`post ${n}`, 3)}`).join('\n\n');
const COMMIT = '4d8499b33decae0866fcb25b574d8c24d640a845';
const VIEWS = ['tree', 'log', 'commit', 'diff'];
const viewsOf = (rest: string) => ({ links: VIEWS.map((view) => `/r/${view}/${rest}`) });
const NOINDEX = ['noindex', 'nofollow'];

interface More {
  links?: string[];
  directives?: string[];
  canonical?: string;
  type?: string;
  hasForm?: boolean;
  start?: string;
  isStaging?: boolean;
}

function seen(path: string, markdown: string | null, { links = [], directives = [], canonical, type, hasForm }: More) {
  const metadata = { ...blankMetadata(), canonical: canonical ? SITE + canonical : null };
  const record = { url: SITE + path, contentType: type ?? 'text/html', markdown, truncated: false, metadata };
  return { record, links: links.map((link) => SITE + link), directives, hasForm };
}

function roleOf(path: string, markdown: string | null, more: More = {}) {
  const clues = new ClueReader([new URL(SITE + (more.start ?? '/'))]);
  const finding = judgePage(seen(path, markdown, more), clues, !more.isStaging);
  return finding.is === 'content' ? 'content' : finding.role;
}

type Case = [name: string, path: string, markdown: string | null, more?: More];
/** Jest would pass its callback in place of a last column that is missing. */
const filled = (cases: Case[]) => cases.map(([name, path, markdown, more = {}]) => ({ name, path, markdown, more }));

test.each(
  filled([
    ['revision', '/index.php?title=Tides&oldid=7', ARTICLE],
    ['revision', '/index.php?title=Tides&oldid=7', null],
    ['revision', '/doku.php?id=tides&rev=1799044376', ARTICLE, { directives: NOINDEX }],
    ['revision', `/Tides?revision=${COMMIT}`, ARTICLE, { links: ['/Tides'] }],
    ['revision', '/wiki/Tides/revisions/3', ARTICLE, { links: ['/wiki/Tides'] }],
    ['revision', '/wiki/Tides/2', ARTICLE, { links: ['/wiki/Tides/history', '/wiki/Tides/2/diff'] }],
    ['revision', '/_history/Tides', STUB, { links: ['/Tides'] }],
    ['revision', `/?p=r.git;a=blob;f=README;hb=${COMMIT}`, ARTICLE],
    ['revision', `/?p=r.git;a=commitdiff_plain;h=${COMMIT}`, ARTICLE, { type: 'text/plain' }],
    ['revision', '/comparison/tip/README', ARTICLE, { links: ['/rev/1cdc8e038ab9'] }],
    ['revision', '/r/blame/a/b.c', ARTICLE, viewsOf('a/b.c')],
    ['revision', '/r/tree/a/b.c?h=v1', ARTICLE, viewsOf('a/b.c?h=v1')],
    ['revision', '/?p=r.git;a=blob;f=README;hb=refs/tags/v1', ARTICLE],
    ['revision', '/wiki/Tides/1', ARTICLE, { links: ['/wiki/Tides/history'], directives: NOINDEX }],
    ['revision', '/wiki/Tides/2/diff', ARTICLE, { links: ['/wiki/Tides/2'] }],
    ['revision', '/wiki/Tides/history', `| [1](${SITE}/wiki/Tides/1) | 09:42 | Ada |`],
    ['tool', '/activity?user_id=1', `${ARTICLE}\n\n09:42`, { links: ['/activity'] }],
    ['form', '/_delete/Tides', STUB, { links: ['/Tides'] }],
    ['view', '/Tides?useskin=dark', ARTICLE, { links: ['/Tides'] }],
    ['tool', '/timeline?y=t', '# Timeline\n\n0 changes'],
    ['form', '/wiki/Tides?action=edit', ARTICLE],
    ['form', '/?p=12&replytocom=3', ARTICLE],
    ['form', '/register', STUB, { hasForm: true }],
    ['view', '/viewtopic.php?t=4&view=print', ARTICLE],
    ['view', '/r/plain/README', ARTICLE, { type: 'text/plain' }],
    ['view', '/page.cgi?n=Tides&zz=old', ARTICLE, { directives: NOINDEX, links: ['/page.cgi?n=Tides'] }],
    ['view', '/shop?sort=price', LIST],
    ['feed', '/latest', ARTICLE, { type: 'application/atom+xml' }],
    ['search', '/?s=tides', EXCERPTS],
    ['tool', '/wiki/Spezial:Version', ARTICLE, { directives: NOINDEX }],
    ['tool', '/wiki/Tides?action=credits', ARTICLE, { directives: NOINDEX }],
    ['tool', '/wp-admin/about.php', ARTICLE, { isStaging: true }],
    ['listing', '/tag/spring/', EXCERPTS],
    ['listing', '/2024/05/', EXCERPTS],
    ['listing', '/?paged=2', EXCERPTS, { isStaging: true }],
    ['listing', '/wiki/Category:Boats', LIST],
    ['listing', '/shop?colour=red', LIST, { links: ['/shop'] }],
  ]),
)('$name: $path', ({ name, path, markdown, more }) => {
  expect(roleOf(path, markdown, more)).toBe(name);
});

test.each(
  filled([
    ['an article named like a tool', '/about/history', ARTICLE, { links: ['/about'] }],
    ['a stub named like a tool', '/wiki/History', STUB, { links: ['/index.php?title=History&oldid=25'] }],
    ["a manual's page for a command", '/docs/cli/diff', STUB, { links: ['/docs/cli', '/docs/cli/log'] }],
    ['a command among those of a repository', '/r/diff/', ARTICLE, viewsOf('')],
    ["a package's summary", '/r/diff/package-summary.html', ARTICLE, viewsOf('package-summary.html')],
    ['a file as it is now', '/r/tree/a/b.c', ARTICLE, viewsOf('a/b.c')],
    ['a page that a link refers to', '/info/tides?ref=menu', ARTICLE],
    ["a club's history", '/clubs/12/history', ARTICLE, { links: ['/clubs/12'] }],
    ['a chapter of a book that has a history', '/book/1', ARTICLE, { links: ['/book/history'] }],
    ["an incident's timeline", '/outage/timeline', `${ARTICLE}\n\n09:42`, { links: ['/outage'] }],
    ['a table of contents', '/docs/contents.html', LIST],
    ['a category with a text of its own', '/category/boats/', `${ARTICLE}\n\n${LIST}`],
    ['an article that names its category', '/read.php?cat=2&id=7', STUB],
    ['a diary entry', '/2024/05/01/', ARTICLE],
    ['a further page of a thread', '/t?t=4&start=20', THREAD, { links: ['/t?t=4'] }],
    ['a fresh page that names itself', '/doku.php?id=a', STUB, { directives: NOINDEX, canonical: '/doku.php?id=a' }],
    ['a stub on a staging site', '/?p=12', STUB, { directives: NOINDEX, isStaging: true, links: ['/'] }],
    ['an article that only says noindex', '/terms', ARTICLE, { directives: NOINDEX }],
    ['a page that a query names', '/index.php?action=history', ARTICLE, { links: ['/index.php'] }],
    ['a page whose route is in q', '/?q=node/1', STUB],
    ["a product's revision", '/board?rev=2', ARTICLE],
    ['a file on a branch', `/?p=r.git;a=blob;f=README;h=${COMMIT};hb=HEAD`, ARTICLE],
    ['a file at the commit that the crawl began at', `/tree/${COMMIT}/a`, ARTICLE, { start: `/tree/${COMMIT}/` }],
    ['an id of a database', '/file/507f1f77bcf86cd799439011', STUB],
    ['a document', '/get.php?id=3&action=print', ARTICLE, { type: 'application/pdf' }],
    ['raw data', '/data/raw/tides.txt', ARTICLE, { type: 'text/plain' }],
  ]),
)('$name is content', ({ path, markdown, more }) => {
  expect(roleOf(path, markdown, more)).toBe('content');
});

test('noindex means nothing on a site whose start page says it without naming itself', () => {
  expect(trustsNoindex(seen('/', ARTICLE, {}))).toBe(true);
  expect(trustsNoindex(seen('/', ARTICLE, { directives: NOINDEX, canonical: '/' }))).toBe(true);
  expect(trustsNoindex(seen('/', ARTICLE, { directives: NOINDEX }))).toBe(false);
});
