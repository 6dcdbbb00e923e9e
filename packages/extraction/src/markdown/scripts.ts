const PLAIN = '0123456789+-−=()';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎';

/**
 * A superscript or subscript as text, since Markdown has neither and 2<sup>10</sup> must not become 210.
 * Null where the text reads well on the line, as in "1st" or "Acme®".
 */
export function scriptText(text: string, tag: 'sup' | 'sub'): string | null {
  if (/^[-+−=()\d]+$/.test(text))
    return text.replace(/./g, (char) => (tag === 'sup' ? RAISED : LOWERED)[PLAIN.indexOf(char)]!);
  if (!/^[-−]?[\p{L}\d][\p{L}\d +*/.−-]*$/u.test(text) || /^(st|nd|rd|th|e|er|re|ème|o|a|tm|sm)$/i.test(text))
    return null;
  return (tag === 'sup' ? '^' : '_') + (/^[\p{L}\d]+$/u.test(text) ? text : `(${text})`);
}
