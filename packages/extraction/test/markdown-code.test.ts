import { expect, test } from '@jest/globals';
import { found, markdownOf, roundTrip } from './read-back.ts';

const codeIn = (html: string): unknown[] => found(html, 'code').map(({ value }) => value);

test('highlighted code keeps the spaces that are spans of their own', () => {
  const spans = ['let', ' ', 'total', ' ', '=', ' ', '4'].map((token) => `<span>${token}</span>`).join('');
  expect(codeIn(`<pre><code>${spans}</code></pre>`)).toEqual(['let total = 4']);
});

test('a bare pre in a list item is a fence inside that item', () => {
  expect(roundTrip('<ul><li>Run<pre>make\n  all</pre></ul>')).toBe(
    '<ul><li><p>Run</p><pre><code>make\n  all\n</code></pre></li></ul>',
  );
});

test.each([
  ['line breaks', '<pre>a<br><br>  b</pre>'],
  ['an element a line', '<pre><div>a</div><div></div><div>  b</div></pre>'],
  [
    'lines that end in breaks',
    '<pre><code><span class="token-line">a<br></span><span class="token-line"><br></span><span class="token-line">  b<br></span></code></pre>',
  ],
  [
    'lines between line feeds',
    '<pre><span class="line">a</span>\n<span class="line"></span>\n<span class="line">  b</span></pre>',
  ],
  ['Windows line endings', '<pre>\r\na\r\n\r\n  b\r\n</pre>'],
  [
    'numbers in the lines',
    '<pre><span class="linenos">1</span>a\n<span class="linenos">2</span>\n<span class="linenos">3</span>  b</pre>',
  ],
  [
    'numbers in a table',
    '<table class="highlighttable"><tr><td class="linenos"><div><pre>1\n2\n3</pre></div><td class="code"><pre>a\n\n  b</pre></table>',
  ],
  [
    'numbers in a table within the code',
    '<pre><code><table><tr><td class="rouge-gutter gl"><pre>1\n2\n3</pre><td><pre>a\n\n  b\n</pre></table></code></pre>',
  ],
  [
    'a row a line',
    '<table class="highlight"><tr><td class="blob-num"><td class="blob-code">a<tr><td class="blob-num"><td class="blob-code"><tr><td class="blob-num"><td class="blob-code">  b</table>',
  ],
  [
    'a class that only asks for numbers',
    '<pre class="line-numbers"><code>a\n\n  b<span class="line-numbers-rows"><span></span></span></code></pre>',
  ],
  [
    'copy buttons',
    '<div class="toolbar"><span class="copy-btn">Copy</span><pre><button>Copy code</button>a\n\n  b</pre></div>',
  ],
  ['a title bar', '<div><div><span>JS</span> <span>Copy</span></div><pre class="language-js">a\n\n  b</pre></div>'],
  ['spans classed as comments', '<pre><span class="comment">a</span>\n\n<span class="hidden copy">  b</span></pre>'],
  ['numbers in an unmarked cell', '<table><tr><td><pre>1\n2\n3</pre><td><pre>a\n\n  b</pre></table>'],
  ['numbers that cannot be selected', '<pre><i class="select-none">1</i>a\n<i aria-hidden="true">2</i>\n  b</pre>'],
  [
    'a row and a pre a line',
    '<table><tr><td class="lineno">1<td><pre>a</pre><tr><td class="lineno">2<td><pre></pre><tr><td class="lineno">3<td><pre>  b</pre></table>',
  ],
  [
    'lines marked by an attribute',
    '<pre><span data-line>a</span><span data-line></span><span data-line>  b</span></pre>',
  ],
  [
    'a title bar inside the pre',
    '<pre><div><div class="bar">js<button>Copy</button></div><div><code>a\n\n  b</code></div></div></pre>',
  ],
  ['a copy button in another language', '<div><span class="copy-button">Kopieren</span><pre>a\n\n  b</pre></div>'],
  [
    'the lines of an editor',
    '<div class="cm-content"><div class="cm-line">a</div><div class="cm-line"><br></div><div class="cm-line">  b</div></div>',
  ],
  [
    'the lines of Doxygen',
    '<div class="fragment"><div class="line">a</div>\n<div class="line"></div>\n<div class="line">  b</div></div>',
  ],
  ['breaks and no-break spaces', '<div class="code">a<br>\n  <br>\n  &nbsp; b</div>'],
  ['nothing but a code element', '<div><code>a\n\n  b</code></div>'],
  ['no pre', '<div><code class="language-js">a\n\n  b</code></div>'],
])('code with %s comes out exact', (_, html) => {
  expect(codeIn(html)).toEqual(['a\n\n  b']);
  expect(found(html, 'paragraph')).toEqual([]);
});

test('quoted code stays in its quote, but an indented bare pre is only code', () => {
  expect(markdownOf('<blockquote><pre><code>a</code></pre></blockquote>')).toBe('> ```\n> a\n> ```');
  expect(markdownOf('<blockquote><pre>a</pre></blockquote>')).toBe('```\na\n```');
});

test('a first line of code is not taken for a title bar', () => {
  expect(codeIn('<pre><div class="l">x = 1</div><div class="l"><code>y</code></div></pre>')).toEqual(['x = 1\ny']);
});

test('code that is only numbers is not taken for line numbers', () => {
  expect(codeIn('<pre class="line-numbers">1\n2</pre>')).toEqual(['1\n2']);
});

test.each([
  ['<pre><code class="hljs language-rust">x</code></pre>', 'rust'],
  ['<div class="highlight-python3 notranslate"><div class="highlight"><pre>x</pre></div></div>', 'python'],
  ['<div class="highlight highlight-source-c++"><pre>x</pre></div>', 'c++'],
  ['<pre class="brush: js notranslate">x</pre>', 'js'],
  ['<pre data-language="Go">x</pre>', 'go'],
  ['<pre class="rust rust-example-rendered">x</pre>', 'rust'],
  ['<pre><code class="bash hljs">x</code></pre>', 'bash'],
  ['<figure class="highlight js"><pre>x</pre></figure>', 'js'],
  ['<div class="mw-highlight mw-highlight-lang-lua"><pre>x</pre></div>', 'lua'],
  ['<pre class="highlight-lines language-css">x</pre>', 'css'],
  ['<pre data-enlighter-language="java">x</pre>', 'java'],
  ['<div class="js"><pre class="programlisting">x</pre></div>', null],
  ['<div class="lang-en"><pre>x</pre></div>', null],
  ['<div class="highlight-none"><pre>x</pre></div>', null],
  ['<pre data-lang="a`b c">x</pre>', null],
])('%s has the language %s', (html, language) => {
  expect(found(html, 'code').map(({ lang }) => lang)).toEqual([language]);
});

test('inline code keeps its backticks and takes no escapes', () => {
  expect(found('<p><code>`a` *b*</code> and <kbd>&lt;C-x&gt;</kbd>', 'inlineCode').map(({ value }) => value)).toEqual([
    '`a` *b*',
    '<C-x>',
  ]);
});

test('links do not cut a code span into pieces', () => {
  expect(markdownOf('<code><a href="/m">empty</a>()</code>')).toBe('[`empty()`](https://site.test/m)');
  expect(markdownOf('<code><a href="/l">List</a>&lt;<a href="/t">T</a>&gt;</code>')).toBe('`List<T>`');
});

test("an API's signature is code", () => {
  const html =
    '<dl><dt class="sig"><span>json.</span><span>load</span>(<em>fp</em>, <em>**kw</em>)<a class="headerlink" href="#l">¶</a><dd>Reads.</dl>';
  expect(markdownOf(html)).toBe('**`json.load(fp, **kw)`**\n\nReads.');
});
