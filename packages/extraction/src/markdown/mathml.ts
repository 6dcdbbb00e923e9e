import type { Element } from 'domhandler';
import { isElement, textOf } from '../html/nodes.ts';

const FUNCTIONS = /^(sin|cos|tan|cot|sinh|cosh|tanh|log|ln|exp|lim|max|min|det|gcd)$/;
const ACCENTS = new Map(
  Object.entries({ '^': 'hat', '¯': 'overline', '‾': 'overline', '→': 'vec', '~': 'tilde', '˙': 'dot' }),
);
const SYMBOLS = new Map(
  Object.entries({
    '∑': 'sum',
    '∏': 'prod',
    '∫': 'int',
    '∞': 'infty',
    '±': 'pm',
    '×': 'times',
    '⋅': 'cdot',
    '≤': 'le',
    '≥': 'ge',
    '≠': 'ne',
    '\\': 'backslash',
  }),
);

/** From U+03B1 on. Omicron has no command. */
const GREEK = `alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau
  upsilon varphi chi psi omega`.split(/\s+/);

const group = (tex = ''): string => (tex.length === 1 ? tex : `{${tex.trimEnd()}}`);

/** TeX for presentation MathML that carries none. Other symbols stay Unicode, which KaTeX and MathJax both read. */
export function texOfMathml(element: Element): string {
  const { attribs } = element;
  const name = element.name.replace(/^\w+:/, '');
  if (/^(mi|mn|mo|mtext|ms)$/.test(name) || !element.children.some(isElement))
    return token(name, textOf(element).trim());
  const parts = element.children.filter(isElement).map(texOfMathml);
  const [first = '', second = '', third = ''] = parts;
  const base = /^([\d.]+|\\\w+ )$/.test(first) ? first.trimEnd() : group(first);
  switch (name) {
    case 'semantics':
      return first;
    case 'mfrac':
      return `\\frac{${first.trimEnd()}}{${second.trimEnd()}}`;
    case 'msqrt':
      return `\\sqrt{${parts.join('').trimEnd()}}`;
    case 'mroot':
      return `\\sqrt[${second}]{${first}}`;
    case 'mover':
    case 'msup':
      return name === 'mover' && ACCENTS.has(second)
        ? `\\${ACCENTS.get(second)}{${first}}`
        : `${base}^${group(second)}`;
    case 'munder':
    case 'msub':
      return `${base}_${group(second)}`;
    case 'munderover':
    case 'msubsup':
      return `${base}_${group(second)}^${group(third)}`;
    case 'mfenced':
      return token('mo', attribs.open ?? '(') + parts.join(',') + token('mo', attribs.close ?? ')');
    case 'mtable':
      return `\\begin{matrix}${parts.join(' \\\\ ')}\\end{matrix}`;
    case 'mtr':
      return parts.join(' & ');
    case 'mphantom':
      return '';
    default:
      return parts.join('');
  }
}

function token(name: string, text: string): string {
  if (FUNCTIONS.test(text)) return `\\${text} `;
  const command = SYMBOLS.get(text) ?? (text.length === 1 ? GREEK[text.charCodeAt(0) - 0x3b1] : undefined);
  if (command) return command === 'o' ? command : `\\${command} `;
  const escaped = text
    .replace(/[\u2061-\u2064]/g, '')
    .replace(/[{}$%#&_]/g, '\\$&')
    .replaceAll('−', '-');
  return name === 'mtext' && escaped ? `\\text{${escaped}}` : escaped;
}
