import type { Element } from 'domhandler';
import { findNear, parentOf } from '../html/nodes.ts';
import { tagSet } from '../html/tags.ts';

/** Classes that say what follows is a language, from the surest to the least sure. */
const DECLARED = /(?:^|\s)(?:language-|(?:mw-highlight-)?lang[-:]|highlight-(?:source|text)-|brush:\s*)([\w+#.-]+)/;
const IMPLIED = /(?:^|\s)(?:highlight-|sourceCode\s+(?:numberSource\s+)?|src-|hljs\s+)([\w+#.-]+)/;
/** Many highlighters use the bare name as a class. Only a well-known one can be told from other classes. */
const WELL_KNOWN = tagSet(`
  bash c clojure cpp csharp css dart diff dockerfile elixir erlang go golang graphql groovy haskell html ini java
  javascript js json jsx julia kotlin latex lisp lua makefile matlab mermaid nginx ocaml perl php powershell py python r
  ruby rust scala scss sh shell sql swift toml ts tsx typescript xml yaml yml zig`);
const ATTRIBUTES = [
  'data-language',
  'data-lang',
  'data-code-language',
  'data-enlighter-language',
  'data-tagsearch-lang',
  'language',
];
const PLAIN = /^(default|none|text|txt|plain|plaintext|undefined|auto|generic|nohighlight)$/;
/** Words of other classes, and the language of the prose. */
const NO_LANGUAGE = /^(sourcecode|wrap(per)?|container|code|block|lines?|(en|de|fr|es|it|ja|zh|ru|pt)(-.*)?)$/;
const USUAL_NAMES = new Map([
  ['python3', 'python'],
  ['html-basic', 'html'],
]);
/** Highlighters name the language on a wrapper, at most this far out. */
const WRAPPER_LEVELS = 7;

export const namesLanguage = (classes: string): boolean => DECLARED.test(classes) || IMPLIED.test(classes);

/** The language of a code block, for its fence; empty if the page names none. */
export function languageOf(block: Element): string {
  const code = findNear(block, 3, ({ name }) => name === 'code');
  let found = code && languageOn(code, true);
  let at: Element | null = block;
  for (let level = 0; !found && at && at.name !== 'body' && level < WRAPPER_LEVELS; level++, at = parentOf(at)) {
    found = languageOn(at, level === 0);
  }
  return !found || PLAIN.test(found) ? '' : (USUAL_NAMES.get(found) ?? found);
}

function languageOn({ attribs }: Element, isCode: boolean): string | undefined {
  const classes = (attribs['data-syntaxhighlighter-params'] ?? attribs.class ?? '').slice(0, 300);
  const mayBeBare = isCode || /highlight|code/i.test(classes);
  let found = asLanguage(DECLARED.exec(classes)?.[1]);
  for (const name of ATTRIBUTES) found ??= asLanguage(attribs[name]);
  if (isCode) found ??= asLanguage(attribs.lang);
  if (mayBeBare) found ??= classes.split(' ').find((name) => WELL_KNOWN.has(name));
  return found ?? asLanguage(IMPLIED.exec(classes)?.[1]);
}

function asLanguage(text: string | undefined): string | undefined {
  const name = text?.slice(0, 40).toLowerCase();
  return name && /^[\w+#.-]{1,30}$/.test(name) && !NO_LANGUAGE.test(name) ? name : undefined;
}
