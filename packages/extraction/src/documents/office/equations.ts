import { escapeUTF8 as escape } from 'entities';

/** An element of Office's maths (ECMA-376 part 1, 22.1), with its local name and its `val` or its text. */
export interface MathNode {
  name: string;
  value: string | undefined;
  children: MathNode[];
}

const child = (node: MathNode | undefined, name: string): MathNode | undefined =>
  node?.children.find((one) => one.name === name);

/** The MathML element that says the same, and the parts that it takes, in order. */
const LIKE: Record<string, [tag: string, ...parts: string[]] | undefined> = {
  f: ['mfrac', 'num', 'den'],
  sSup: ['msup', 'e', 'sup'],
  sSub: ['msub', 'e', 'sub'],
  sSubSup: ['msubsup', 'e', 'sub', 'sup'],
  limLow: ['munder', 'e', 'lim'],
  limUpp: ['mover', 'e', 'lim'],
};
const ACCENTS = new Map(
  Object.entries({ '\u0302': '^', '\u0303': '~', '\u0304': '¯', '\u0305': '¯', '\u0307': '˙', '\u20d7': '→' }),
);

const tag = (name: string, ...parts: string[]): string => `<${name}>${parts.join('')}</${name}>`;
const sign = (text: string): string => tag('mo', escape(text));

/** An equation as MathML, which the writer of web pages turns into TeX. */
export function toMathml(node: MathNode | undefined): string {
  if (!node || node.name.endsWith('Pr')) return '';
  const part = (name: string): string => toMathml(child(node, name)) || tag('mrow');
  const setting = (name: string): string | undefined => child(child(node, `${node.name}Pr`), name)?.value;
  const all = (name: string): string[] => node.children.filter((one) => one.name === name).map(toMathml);
  const like = Object.hasOwn(LIKE, node.name) && LIKE[node.name];
  if (like) return tag(like[0], ...like.slice(1).map(part));
  switch (node.name) {
    case 't':
      return (node.value?.match(/[a-z]+|\S/giu) ?? []).map((token) => tag('mi', escape(token))).join('');
    case 'rad':
      return isFilled(child(node, 'deg')) ? tag('mroot', part('e'), part('deg')) : tag('msqrt', part('e'));
    case 'd':
      return tag(
        'mrow',
        sign(setting('begChr') ?? '('),
        all('e').join(sign(setting('sepChr') ?? '|')),
        sign(setting('endChr') ?? ')'),
      );
    case 'nary': {
      const limits = ['sub', 'sup'].filter((name) => isFilled(child(node, name)));
      const operator = sign(setting('chr') ?? '∫');
      return tag(
        'mrow',
        limits.length > 0 ? tag(`m${limits.join('')}`, operator, ...limits.map(part)) : operator,
        part('e'),
      );
    }
    case 'acc':
    case 'bar': {
      const accent = node.name === 'bar' ? '¯' : (setting('chr') ?? '^');
      return tag('mover', part('e'), sign(ACCENTS.get(accent) ?? accent));
    }
    case 'm':
      return tag('mtable', ...all('mr'));
    case 'mr':
      return tag('mtr', ...all('e'));
    case 'eqArr':
      return tag('mtable', ...all('e').map((row) => tag('mtr', row)));
    default:
      return tag('mrow', node.children.map(toMathml).join(''));
  }
}

function isFilled(node: MathNode | undefined): boolean {
  return !!node?.children.some(({ name }) => !name.endsWith('Pr'));
}
