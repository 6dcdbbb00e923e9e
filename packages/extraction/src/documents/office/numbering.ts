import type { Archive } from './archive.ts';
import { walkXml } from './xml.ts';

/** Which list a paragraph is in, and how deep, from 0. */
export interface Listing {
  list?: string | undefined;
  depth?: number | undefined;
}

interface Level {
  start: number;
  format: string;
  /** Such as `%1.%2`, for the numbers at the first and second depth. */
  pattern: string;
}

interface List {
  /** Lists with one definition count on from each other. */
  definition: string;
  /** The depths that start anew at this list's first item, and from what. */
  restarts: Map<number, number>;
}

const DEPTHS = 9;
const ROMAN = Object.entries({ c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 });

function roman(number: number): string {
  const [letters, value] = ROMAN.find(([, value]) => value <= number) ?? [];
  return letters ? letters + roman(number - value!) : '';
}

function spell(number: number, format = ''): string {
  if (number < 1 || number > 399 || !/Roman|Letter/.test(format)) return String(number);
  const letters = format.endsWith('Roman')
    ? roman(number)
    : String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  return format.startsWith('upper') ? letters.toUpperCase() : letters;
}

/** Word stores no paragraph's number: it counts them as it shows them (ECMA-376 part 1, 17.9). So does this. */
export class Numbering {
  private readonly levels = new Map<string, Level[]>();
  private readonly lists = new Map<string, List>();
  private readonly counts = new Map<string, number[]>();

  constructor(archive: Archive) {
    let levels: Level[] = [];
    let list: List = { definition: '', restarts: new Map() };
    let depth = 0;
    walkXml(archive.text('word/numbering.xml'), {
      open: (name, { 'w:val': value = '', ...attributes }, parent) => {
        if (name === 'abstractNum') this.levels.set(attributes['w:abstractNumId'] ?? '', (levels = []));
        if (name === 'num') {
          this.lists.set(attributes['w:numId'] ?? '', (list = { definition: '', restarts: new Map() }));
          levels = [];
        }
        if (name === 'abstractNumId') list.definition = value;
        if (name === 'lvl' || name === 'lvlOverride')
          depth = Math.abs(Math.trunc(Number(attributes['w:ilvl']))) % DEPTHS || 0;
        if (name === 'startOverride') list.restarts.set(depth, Number(value) || 0);
        if (parent !== 'lvl') return;
        const level = (levels[depth] ??= { start: 1, format: 'decimal', pattern: '' });
        if (name === 'start') level.start = Number(value) || 0;
        if (name === 'numFmt') level.format = value;
        if (name === 'lvlText') level.pattern = value.slice(0, 50);
      },
    });
  }

  /** Counts a paragraph, and gives its number and the label that Word shows. Null if it has none. */
  next({ list: id = '', depth = 0 }: Listing): { number: number; label: string } | null {
    const list = this.lists.get(id);
    const levels = list && this.levels.get(list.definition);
    const level = levels?.[depth];
    if (!list || !level) return null;
    const counts = this.counts.get(list.definition) ?? [];
    this.counts.set(list.definition, counts);
    const number = list.restarts.get(depth) ?? (counts[depth] ?? level.start - 1) + 1;
    list.restarts.delete(depth);
    counts.length = depth;
    counts.push(number);
    if (level.format === 'bullet' || level.format === 'none') return null;
    const label = level.pattern.replace(/%([1-9])/g, (_, place: string) => {
      const at = Number(place) - 1;
      return spell(counts[at] ?? levels[at]?.start ?? 1, levels[at]?.format);
    });
    return { number, label };
  }
}
