import { expect, test } from '@jest/globals';
import { markdownOf } from './read-back.ts';

test.each([
  ['DocBook', '<div class="note"><h3 class="title">Note</h3><p>Mind the tide.</p></div>'],
  ['Docsy', '<div class="alert alert-info"><h4 class="alert-heading">Note</h4>Mind the tide.</div>'],
  ['Docusaurus', '<div class="admonition"><div class="admonition-heading"><h5>Note</h5></div>Mind the tide.</div>'],
  ['MDN', '<div class="notecard note">\n<h4>Note</h4><p>Mind the tide.</p></div>'],
])('the title of a box from %s stays out of the outline', (_, box) => {
  expect(markdownOf(`<h2>Fees</h2>${box}<p>Pay first.</p>`)).toBe(
    '## Fees\n\n**Note**\n\nMind the tide.\n\nPay first.',
  );
});

test.each([
  ['<div class="sect2"><h3 class="title">Note</h3></div>', '### Note'],
  ['<div class="note"><h2>Monday</h2></div>', '## Monday'],
  ['<div class="alert"><h1>Storm</h1></div>', '# Storm'],
])('%s keeps its heading', (html, markdown) => expect(markdownOf(html)).toBe(markdown));
