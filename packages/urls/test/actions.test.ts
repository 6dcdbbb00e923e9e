import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { effectOf, effectOfRequest } from '../src/actions/index.ts';

const at = (path: string) => new URL(path, 'http://site.test');
const anchor = (more: object) => ({ text: '', hasMethod: false, confirms: false, nofollow: false, ...more });

test.each([
  '/index.php?title=Tides&action=rollback&from=Ann&token=5f2c9d%2B%5C',
  '/index.php?title=Special:UserLogout&returnto=Tides',
  '/doku.php?id=tides&do=revert&rev=17&sectok=9a1b2c',
  '/doku.php?id=tides&do=edit',
  '/wp-login.php?action=logout&_wpnonce=1a2b3c',
  '/wp-admin/comment.php?action=approvecomment&c=3&_wpnonce=1a2b3c',
  '/shop/?add-to-cart=15',
  '/cart/add/15',
  '/users/sign_out',
  '/wiki/logout?token=abcdef',
  '/posts/12/delete',
  '/vote?id=4&how=up&auth=0123456789abcdef',
  '/ucp.php?mode=logout&sid=0123',
  '/konto/abmelden',
  '/articles/12/supprimer',
  '/index.php?route=account/logout',
])('%s acts, however it was found', (path) => expect(effectOf(at(path))).toBe('acts'));

test.each([
  '/index.php/Delete_a_booking',
  '/doku.php?id=guides:rollback_plan',
  '/2026/03/login-help/',
  '/docs/sql-delete.html',
  '/docs/api/logout',
  '/wiki/Vote',
  '/library/os/remove',
  '/watch?v=dQw4w9WgXcQ',
  '/search?q=delete',
  '/index.php?title=Tides&action=history',
  '/files/report.pdf?signature=0123456789abcdef',
])('%s is a page', (path) => expect(effectOf(at(path))).toBe('reads'));

test.each([
  ['/posts/12', { text: 'Destroy', hasMethod: true }, 'control'],
  ['/posts/12/watch', { text: 'Watch', nofollow: true }, 'acts'],
  ['/x?op=7&csrf=abcdef', { text: 'Go' }, 'acts'],
  ['/docs/delete', { text: 'Delete' }, 'reads'],
  ['/posts/12', { text: 'Rollback plan' }, 'reads'],
])('with its anchor, %s (%j) is: %s', (path, more, effect) => expect(effectOf(at(path), anchor(more))).toBe(effect));

test("a script's request acts unless it only asks", () => {
  const posted = (query: string) => effectOfRequest(at('/graphql'), 'POST', JSON.stringify({ query }));
  expect([posted('query { tides }'), posted('mutation { wipe }')]).toEqual(['reads', 'control']);
  expect(effectOfRequest(at('/api/posts/1'), 'DELETE')).toBe('control');
});

test('no URL or anchor makes the rule throw, and a file of a manual never acts', () => {
  const property = fc.property(
    fc.webUrl({ withQueryParameters: true }),
    fc.string(),
    fc.stringMatching(/^[a-z_-]{1,20}$/),
    (url, text, name) => {
      expect(['acts', 'control', 'reads']).toContain(effectOf(new URL(url), anchor({ text })));
      expect(effectOf(at(`/docs/${name}.html`), anchor({ text: name }))).toBe('reads');
    },
  );
  fc.assert(property, { seed: 12 });
});
