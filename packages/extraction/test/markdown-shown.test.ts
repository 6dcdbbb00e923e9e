import { describe, expect, test } from '@jest/globals';
import { markdownOf } from './read-back.ts';

const spans = (name: string, ...texts: string[]): string =>
  texts.map((text) => `<span class="${name}">${text}</span>`).join('');

describe('elements that touch', () => {
  test.each([
    [spans('a', '1994', '2h 22m', 'R'), '1994 2h 22m R'],
    [`<span class="a">${spans('b', '31', 'g')}</span>${spans('a', 'Protein')}`, '31g Protein'],
    [spans('a', 'YETI', 'Rambler'), 'YETI Rambler'],
    [spans('post-tag', 'python', 'django'), 'python django'],
    ['<div class="flex"><span>red</span><span>green</span></div>', 'red green'],
    ['<x-card>one</x-card><x-card>two</x-card>', 'one two'],
    ['12<svg></svg>34', '12 34'],
  ])('%s is separate words', (html, text) => expect(markdownOf(html)).toBe(text));

  test.each([
    [spans('c1', 'hel', 'lo'), 'hello'],
    [spans('a', 'T', 'HE'), 'THE'],
    [spans('a', 'i', 'Phone'), 'iPhone'],
    [spans('a', '20', '24'), '2024'],
    [spans('a', '3.', '14'), '3.14'],
    [spans('inline-block', 'w', 'a', 'v', 'e'), 'wave'],
    ['<span>Java</span><span>Script</span>', 'JavaScript'],
  ])('%s is one word', (html, text) => expect(markdownOf(html)).toBe(text));
});

describe('hidden text', () => {
  test.each([
    '<div><span>Is it safe?</span></div><div style="visibility:hidden">Shown</div>',
    '<label aria-expanded="false">Delivery</label><div style="display:none">Shown</div>',
    '<div class="desktop-copy" hidden>Shown</div>',
  ])('a reader can unfold %s, so it is kept', (html) => expect(markdownOf(html)).toContain('Shown'));

  test.each([
    '<h1>Is it safe?</h1><div hidden>Unseen</div>',
    '<h2>Safety</h2><p style="display:none">Unseen</p>',
    'Term<span class="tooltip-content" hidden>Unseen</span>',
    'Term<span role="tooltip">Unseen</span>',
    `<div class="state is-hidden">{"Unseen":"${'x'.repeat(1000)}"}</div>`,
  ])('a decoy, a tooltip or data is left out: %#', (html) => expect(markdownOf(html)).not.toContain('Unseen'));

  test('a price in pieces gives way to the one that screen readers get', () => {
    const pieces = `<div aria-hidden="true">${spans('a', '$', '148', '02')}</div>`;
    expect(markdownOf(`${pieces}<span class="x1">Now $148.02</span>`)).toBe('Now $148.02');
    expect(markdownOf(`${pieces}<span hidden>$148.02</span>`)).toContain('148');
  });

  test('a price that is repeated for screen readers is written once', () => {
    expect(markdownOf('<span class="sr-only">$19.99</span><span aria-hidden="true">$19<sup>99</sup></span>')).toBe(
      '$19.99',
    );
  });
});

describe('buttons', () => {
  test.each([
    ['<button id="a">Learn fast</button><div hidden aria-labelledby="a">In months.</div>', 'Learn fast\n\nIn months.'],
    ['So says <button>Ann Lee</button> of Alby.', 'So says Ann Lee of Alby.'],
    ['<button aria-expanded="false">Live classes for every level</button>', 'Live classes for every level'],
    ['Text<p><button aria-expanded="false">Show all of the other options</button>', 'Text'],
  ])('%s gives %j', (html, text) => expect(markdownOf(html)).toBe(text));

  test('each tab panel is written under the name of its tab', () => {
    const tabs =
      '<div role="tablist"><button role="tab">Linux</button><button role="tab" id="w">Windows</button></div>';
    expect(markdownOf(`${tabs}<div role="tabpanel">One</div><div role="tabpanel" hidden>Two</div>`)).toBe(
      '**Linux**\n\nOne\n\n**Windows**\n\nTwo',
    );
    expect(markdownOf(`${tabs}<div role="tabpanel" aria-labelledby="w">Two</div>`)).toBe('**Windows**\n\nTwo');
  });
});
