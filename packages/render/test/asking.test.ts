import { expect, test } from '@jest/globals';
import { labelActs, onlyAsks } from '../src/asking.ts';
import { explore } from '../src/exploring.ts';

test.each([
  ['/graphql', '{"query":"query Feed($after: ID) { feed { mutation } }"}', true],
  ['/graphql', '{"query":"{ items }"}', true],
  ['/graphql', '{"operationName":"GetOrders","extensions":{"persistedQuery":{}}}', true],
  ['/api/search', '{"q":"tide"}', true],
  ['/api/posts', '{"variables":{"cursor":"abc"}}', true],
  ['/wp-admin/admin-ajax.php', 'action=load_more_posts&paged=2', true],
  ['/items', '--b\r\nContent-Disposition: form-data; name="page"\r\n\r\n2\r\n--b--', true],
  ['/graphql', '{"query":"# note\\nmutation { like }"}', false],
  ['/graphql', '[{"query":"{ a }"},{"query":"fragment F on A { a } mutation M { b }"}]', false],
  ['/graphql', '{"operationName":"SaveSearch","variables":{"page":1}}', false],
  ['/api/track', '{"page":2}', false],
  ['/api/comments', '{"text":"hello","page":2}', false],
  ['/api/stats', '{"page":"/fees"}', false],
  ['/api/items/7/like', '', false],
  ['/api/items', '', false],
])('a POST to %s of %s only asks: %s', (path, body, asks) => {
  expect(onlyAsks({ url: new URL(path, 'http://site.test'), method: 'POST', body: Buffer.from(body) })).toBe(asks);
});

test("a button that names a command acts, and a section's title does not", () => {
  expect(['Delete', 'Remove all my sheets', 'Log out', 'Show more'].map((label) => labelActs(label, false))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(['Delete a branch', 'Log out'].map((label) => labelActs(label, true))).toEqual([false, true]);
});

test.each([
  ['loads', 2, 'more'],
  ['presses', 5, 'fold'],
])('exploring a page without end stops at the bound on %s', async (bound, presses, kind) => {
  const call = async (_method: string, mayLoadMore: boolean) =>
    mayLoadMore ? { kind, label: 'More' } : { kind: 'done' };
  const expedition = { tab: { call }, menus: new Set(), beforeAction() {}, async settle() {}, isOvertime: () => false };
  expect(await explore(expedition, { loads: 2, presses: 5 })).toEqual({ bound, presses });
});
