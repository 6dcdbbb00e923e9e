import { expect, test } from '@jest/globals';
import { withoutLogin } from '../src/index.ts';

test.each([
  ['ann:s3cret@bad host/a', 'bad host/a'],
  ['http://ann:s3/cret@bad host', 'http://bad host'],
  ['mailto:ann@example.com', 'mailto:ann@example.com'],
  ['ann@example.com', 'ann@example.com'],
])('the invalid URL %s is shown as %s', (typed, shown) => {
  expect(withoutLogin(typed)).toBe(shown);
});
