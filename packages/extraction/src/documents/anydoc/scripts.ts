import { isUtf8 } from 'node:buffer';
import { escapeUTF8 as escape } from 'entities';
import { scriptText } from '../../markdown/scripts.ts';
import { type Attributes, walkXml } from '../office/xml.ts';

// anydoc's model has no exponents or indexes, so 10³ would become 103. They are spelled out before it reads a file.

type Script = 'sup' | 'sub';

const MAX_LENGTH = 20;
const MAY_HOLD_SCRIPTS = /<su[pb][\s>]|text-position="[^0]|baseline="[^0]/;
/** `\super` or `\sub`, any other control words, and the text up to where the style ends. */
const RTF_SCRIPT =
  /(?<!\\)(\\(super|sub)\b ?(?:\\(?!nosupersub|plain|u\d)[a-z]+-?\d*\b ?|[\r\n]){0,20})([^\\{}\r\n]{1,20})(?=[\r\n]*(?:\}|\\nosupersub|\\plain))/g;

function spelled(text: string, script: Script): string {
  const core = text.trim();
  return text.replace(core, () => (core.length <= MAX_LENGTH && scriptText(core, script)) || core);
}

/** A shift of the baseline, as PPTX and OpenDocument state it: `30000`, `-33% 58%` or `super 58%`. */
function scriptOfShift(shift = ''): Script | undefined {
  if (shift.startsWith('sub') || parseFloat(shift) < 0) return 'sub';
  return shift.startsWith('super') || parseFloat(shift) > 0 ? 'sup' : undefined;
}

/** Follows a part's elements as they open, and says which are raised or lowered. */
function scriptFinder(): (name: string, attributes: Attributes) => Script | undefined {
  const styles = new Map<string | undefined, Script | undefined>();
  let style: string | undefined;
  let run: Script | undefined;
  return (name, attributes) => {
    if (name === 'sup' || name === 'sub') return name;
    if (name === 'style') style = attributes['style:name'];
    if (name === 'text-properties' && style) styles.set(style, scriptOfShift(attributes['style:text-position']));
    if (name === 'span') return styles.get(attributes['text:style-name']);
    if (name === 'r' || name === 'fld' || name === 'rPr') run = scriptOfShift(attributes['baseline']);
    return name === 't' ? run : undefined;
  };
}

/** A part of a PPTX, OpenDocument or EPUB file, with its exponents and indexes spelled out. */
export function spellXmlScripts(part: Buffer): Buffer {
  const xml = part.toString();
  if (!MAY_HOLD_SCRIPTS.test(xml) || !isUtf8(part)) return part;
  const scriptOf = scriptFinder();
  let [written, taken] = ['', 0];
  let open: { script: Script; start: number } | undefined;
  walkXml(xml, {
    open(name, attributes, _parent, start) {
      const script = scriptOf(name, attributes);
      open = script && { script, start: xml.indexOf('>', start) + 1 };
    },
    // Only an element that holds nothing but text is changed.
    close(_name, text, _parent, end) {
      const changed = open && spelled(text, open.script);
      if (open && changed && changed !== text) {
        written += xml.slice(taken, open.start) + escape(changed);
        taken = xml.lastIndexOf('<', end - 1);
      }
      open = undefined;
    },
  });
  return Buffer.from(written + xml.slice(taken));
}

export function spellRtfScripts(file: Buffer): Buffer {
  const asRtf = (text: string): string =>
    text.replace(/[\u0100-\u7fff²³¹]/g, (sign) => `{\\uc0\\u${sign.charCodeAt(0)}}`);
  const rtf = file.toString('latin1').replace(RTF_SCRIPT, (whole, words: string, word: string, text: string) => {
    return /^[ -~]+$/.test(text) ? `${words}{${asRtf(spelled(text, word === 'sub' ? 'sub' : 'sup'))}}` : whole;
  });
  return Buffer.from(rtf, 'latin1');
}
