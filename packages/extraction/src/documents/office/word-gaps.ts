import { escapeUTF8 as escape } from 'entities';
import { type MathNode, toMathml } from './equations.ts';
import type { Numbering } from './numbering.ts';
import { noteProperty, type Standing } from './word-styles.ts';
import { type Visitor, walkXml } from './xml.ts';

const BOOKMARK = 'gleaner-insert-';
const INSERT = new RegExp(`(<li>)?<a id="${BOOKMARK}(\\d+)"></a>`, 'g');
/** mammoth drops these with their text: a field such as a figure's number, and a word with its pronunciation. */
const UNKNOWN_WRAPPER = /(<\/?w:)(?:fldSimple|ruby|rubyBase|dir|bdo)(?=[\s/>])/g;
const isOn = (value = 'true'): boolean => !/^(?:0|false|off)$/.test(value);

/** HTML to stand at a place in the text. `number` is for the list item that the place opens, if it opens one. */
interface Insert {
  html: string;
  number?: number;
}

/**
 * Fills mammoth's gaps: it drops equations and paragraphs' numbers, and shows hidden text. Before it reads a part,
 * hidden runs are cut out and bookmarks are left for the rest, to be found again in its HTML.
 */
export class WordGaps {
  private readonly inserts: Insert[] = [];

  constructor(
    private readonly styles: Map<string, Standing>,
    private readonly numbering: Numbering,
  ) {}

  /** `count` is called for each element. */
  prepare(part: string, count: () => void): string {
    const xml = part.replace(UNKNOWN_WRAPPER, '$1smartTag');
    let [prepared, taken] = ['', 0];
    const replace = (start: number, end: number, insert?: Insert): void => {
      if (start < taken) return;
      const bookmark = insert && `<w:bookmarkStart w:name="${BOOKMARK}${this.inserts.push(insert) - 1}"/>`;
      prepared += xml.slice(taken, start) + (bookmark ?? '');
      taken = end;
    };
    const visitors = [{ open: count }, hiddenRuns(replace), equations(replace), this.numbers(replace)];
    walkXml(xml, {
      open: (...tag) => visitors.forEach((visitor: Visitor) => visitor.open?.(...tag)),
      close: (...tag) => visitors.forEach((visitor: Visitor) => visitor.close?.(...tag)),
    });
    return prepared + xml.slice(taken);
  }

  fill(html: string): string {
    return html.replace(INSERT, (_, item: string | undefined, at: string) => {
      const { html = '', number } = this.inserts[Number(at)] ?? {};
      return item && number !== undefined ? `<li value="${number}">` : (item ?? '') + html;
    });
  }

  private numbers(replace: Replace): Visitor {
    let standing: Standing = {};
    // Properties hold their own earlier version where changes are tracked, and a text box is stored twice.
    let ignored = 0;
    const isIgnored = (name: string): boolean => name === 'pPrChange' || name === 'Fallback';
    return {
      open: (name, { 'w:val': value }) => {
        if (isIgnored(name)) ignored++;
        if (ignored > 0) return;
        if (name === 'pPr') standing = {};
        if (name === 'pStyle') standing = { ...this.styles.get(value ?? ''), ...standing };
        noteProperty(standing, name, value);
      },
      close: (name, _, parent, end) => {
        if (isIgnored(name)) ignored--;
        const counted = name === 'pPr' && parent === 'p' && ignored === 0 && this.numbering.next(standing);
        if (counted) replace(end, end, { html: `${escape(counted.label)} `, number: counted.number });
      },
    };
  }
}

type Replace = (start: number, end: number, insert?: Insert) => void;

function hiddenRuns(replace: Replace): Visitor {
  const runs: { start: number; hidden: boolean }[] = [];
  let isOwnProperty = false;
  return {
    open(name, attributes, parent, start) {
      if (name === 'r') runs.push({ start, hidden: false });
      if (name === 'rPr') isOwnProperty = parent === 'r';
      if (name === 'vanish' && isOwnProperty && runs.length > 0) runs.at(-1)!.hidden = isOn(attributes['w:val']);
    },
    close(name, _text, _parent, end) {
      const run = name === 'r' && runs.pop();
      if (run && run.hidden && runs.length === 0) replace(run.start, end);
    },
  };
}

function equations(replace: Replace): Visitor {
  const path: MathNode[] = [];
  let from = 0;
  return {
    open(name, attributes, _parent, start) {
      if (path.length === 0 && name !== 'oMath' && name !== 'oMathPara') return;
      const node = { name, value: attributes['m:val'], children: [] };
      if (path.length === 0) from = start;
      path.at(-1)?.children.push(node);
      path.push(node);
    },
    close(name, text, _parent, end) {
      const node = path.pop();
      if (node && name === 't') node.value = text;
      if (!node || path.length > 0) return;
      const parts = name === 'oMath' ? [node] : node.children.filter((child) => child.name === 'oMath');
      const open = name === 'oMath' ? '<math>' : '<math display="block">';
      replace(from, end, { html: parts.map((part) => `${open}${toMathml(part)}</math>`).join('') });
    },
  };
}
