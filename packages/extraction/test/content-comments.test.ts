import { describe, expect, test } from '@jest/globals';
import { article, paragraphs, plainPage, prose, sitePage } from './content-pages.ts';
import { extractBody } from './read-back.ts';

const SAID = [...paragraphs(12).slice(4), 'Thanks, that helps!'];
const ASKED = { extras: ['comments' as const] };
const FORM = `<div id="respond"><h3>Leave a reply</h3><form><p>Your email address will not be published, and fields with a star are required.</p><input></form></div>`;

function entries(name: string): string {
  const entry = (text: string, index: number): string =>
    `<div class="${name}"><div class="${name}-author">Reader ${index}</div><div class="${name}-text"><p>${text}</p></div>
     <div class="reply"><a href="/reply">Answer this</a></div></div>`;
  return SAID.map(entry).join('');
}

describe.each([
  ['WordPress', `<div id="comments">${entries('comment')}${FORM}</div>`],
  ['its own names', `<section class="page__user-comments">${entries('entry')}</section>`],
  ['no list', entries('c-comment')],
  ['German names', `<div class="leser-kommentare">${entries('kommentar')}</div>`],
])('comments that outweigh their article, with %s', (_, comments) => {
  const page = sitePage('Wall', article('Wall', prose(3)) + comments);

  test('are no part of the Markdown', async () => {
    const record = await extractBody(page);
    expect(record.markdown).toBe(['# Wall', ...paragraphs(3)].join('\n\n'));
    expect(record).not.toHaveProperty('comments');
  });

  test('come when they are asked for, with their authors and without the controls', async () => {
    const record = await extractBody(page, ASKED);
    expect(record.comments).toBe(SAID.map((text, index) => `Reader ${index}\n\n${text}`).join('\n\n'));
    expect(record.markdown).toBe(['# Wall', ...paragraphs(3)].join('\n\n'));
  });
});

test('a page with only an invitation to comment has no comments', async () => {
  const page = sitePage('Wall', `${article('Wall', prose(3))}<div id="comments"><h2>0 comments</h2>${FORM}</div>`);
  expect((await extractBody(page, ASKED)).comments).toBeNull();
});

test('an opinion piece that is called a comment keeps its text', async () => {
  const page = sitePage('Wall', `<h1>Wall</h1><div class="article-body article-body--comment">${prose(4)}</div>`);
  expect(await extractBody(page, ASKED)).toMatchObject({
    markdown: ['# Wall', ...paragraphs(4)].join('\n\n'),
    comments: null,
  });
});

test("a manual's section on comments is its text", async () => {
  const page = plainPage(
    'Syntax',
    `<h1>Syntax</h1>${prose(3)}<h2 id="comments">Comments</h2><p>They start with a hash.</p>`,
  );
  expect((await extractBody(page)).markdown).toContain('They start with a hash.');
});

describe('on a forum, every reply is content', () => {
  const thread = `<h1>Is the wall safe?</h1><div class="post">${prose(3)}</div><div id="comments">${entries('comment')}${FORM}</div>`;
  const declared = '<script type="application/ld+json">{"@type":"DiscussionForumPosting"}</script>';
  const address = '<meta property="og:url" content="https://site.test/threads/wall.7/">';

  test.each([
    ['JSON-LD', sitePage('Is the wall safe?', thread, { head: declared })],
    ['address', sitePage('Is the wall safe?', thread, { head: address })],
    ['title', plainPage('Is the wall safe? - Harbour Forum', thread)],
    ['lack of any other text', sitePage('Is the wall safe?', thread.replace(prose(3), ''))],
  ])('known by its %s', async (_, page) => {
    const { markdown, comments } = await extractBody(page, ASKED);
    for (const text of SAID) expect(markdown).toContain(text);
    expect(markdown).not.toContain('email address');
    expect(comments).toBeNull();
  });
});

test('a count of the comments under the headline does not make an article a thread', async () => {
  const count = '<div class="comments"><a href="#comments">9</a></div>';
  const page = sitePage('Wall', `${article('Wall', count + prose(3))}<div id="comments">${entries('comment')}</div>`);
  const { markdown, comments } = await extractBody(page, ASKED);
  expect(markdown).toBe(['# Wall', ...paragraphs(3)].join('\n\n'));
  expect(comments).toContain(SAID.at(-1));
});
