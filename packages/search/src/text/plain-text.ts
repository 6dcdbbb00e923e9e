const DESTINATION = /\]\((?:[^\s()\\]|\\.|\([^\s()]*\))*\)/.source;
/** Its groups have numbers, since names are slower. */
const MARKUP = new RegExp(
  [
    // A block of code, code in a line, a link, and an escaped character.
    '(`{3,})[^\\n`]*\\n([^]*?)(?:\\1|(?![^]))',
    '(`{1,3})(.+?)\\3',
    /!?\[((?:\\.|`[^`\n]*`|[^[\]\\`\n])*)/.source + DESTINATION,
    /\\([!-/:-@[-`{-~])/.source,
    // What is left of a link around a picture.
    /\[(?=!\[)/.source,
    DESTINATION,
    // Emphasis, and the marks of headings, quotes, tables and their line breaks.
    /\*{1,3}(?=[^\s*])|(?<=[^\s*])\*{1,3}|^#{1,6} |^(?:> ?)+|^\|(?: :?-+:? \|)+$|^\| | \|$|<br>/.source,
  ].join('|'),
  'gm',
);

export interface PlainText {
  text: string;
  /** How many of its characters are in links. */
  linked: number;
}

type Group = string | undefined;

/** What a reader sees of a passage of Markdown. */
export function plainText(markdown: string): PlainText {
  let linked = 0;
  const shownOf = (
    all: string,
    _fence: Group,
    block: Group,
    _ticks: Group,
    code: Group,
    label: Group,
    escaped: Group,
  ): string => {
    if (label === undefined) return block ?? code ?? escaped ?? (all === '<br>' ? ' ' : '');
    const shown = /[`*\\]/.test(label) ? plainText(label).text : label;
    linked += shown.length;
    return shown;
  };
  const text = markdown.replace(MARKUP, shownOf);
  return { text, linked };
}
