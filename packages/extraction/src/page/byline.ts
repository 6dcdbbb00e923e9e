import type { AnyNode, Element } from 'domhandler';
import { findNear, isElement, isTextNode, labelOf, parentOf, visit } from '../html/nodes.ts';
import { oneLine } from '../html/text.ts';
import { isoDate } from './dates.ts';

/** What the page shows of its author and date, as against what it declares. */
export interface Byline {
  author?: string;
  published?: string;
}

const HINT = /author|byline|date|publish|posted|comment|related|sidebar/i;
const BYLINE_CLASS = /(^|\s)((post|entry|article)[_-]+)?(author([_-]*name)?|byline)(\s|$)|author[\w-]{0,12}name/i;
const DATE_CLASS = /(^|\s)((post|entry|article|publish(ed)?)[_-]+date|published|posted-on)(\s|$)/i;
/** Names and dates in these belong to other people and pages. */
const ELSEWHERE = /(^|\s)(comments?|comment-list|related[\w-]*|sidebar)(\s|$)/i;
const PROFILE = /(\/(authors?|autor(en|es)?|auteurs?|by|contributors?|profiles?|staff)|^\/(people|users?|u))\/[^/]/i;

const BY =
  '(?:(?:[Ww]ritten|[Pp]osted|[Pp]ublished|[Ss]tory|[Ww]ords) by|[Bb]y|BY|[Vv]on|[Pp]ar|[Pp]or|Auth?or|Auteur):?';
const PERSON = "(?:\\p{Lu}[\\p{L}.'’-]* (?:(?:van|von|de[nr]?|da|di|la) ){0,2}){1,3}\\p{Lu}[\\p{L}'’-]+";
const NAMES = `${PERSON}(?:(?:,| and| und| &) ${PERSON}(?= and| &| und|$)){0,3}`;
const BY_ALONE = new RegExp(`(?:^|[|·•] )${BY}$`, 'u');
const BY_NAMES = new RegExp(`(?:^|[|·•–—-] |\\d )${BY} (${NAMES})(?: ?[|·•,–—(/]| - | on | am |$)`, 'u');
/** Few lines pass this, and a pattern with classes of letters takes milliseconds to compile. */
const HAS_BY = new RegExp(`(?:^|[|·•–—\\d-] )${BY} [^a-z]`);
const NAMES_ALONE = new RegExp(`^(${NAMES})(?:,|$)`, 'u');
const LABEL = /^(about|authors?|autor|view|more|follow|posted|written|published|updated|by|share|read)\b/i;
const REVISED = /updated|modified|edited|reviewed|aktualisiert|mis à jour|actualizado|joined/i;

/** How many texts after and before the main heading may be its byline, and how long each may be. */
const [AFTER, BEFORE, MAX_CHARS] = [25, 5, 90];
/** A date among this many texts after the heading is likelier than one before it. */
const NEAR = 10;

interface Line {
  text: string;
  holder: Element;
}

/** Markup that says "author" or "published" counts anywhere; plain text counts only beside the main heading. */
export function readByline(page: AnyNode[], heading: Element | undefined): Byline {
  const marked = findMarked(page);
  const after = heading ? linesFrom(heading, 'next', AFTER) : [];
  const before = heading ? linesFrom(heading, 'prev', BEFORE) : [];
  // The date of an update stands in where the page gives no other.
  const dates = [after.slice(0, NEAR), before.toReversed(), after.slice(NEAR - 1)].flatMap(datesIn);
  return {
    author: marked.author ?? authorIn(after) ?? authorIn(before.toReversed()),
    published: marked.published ?? (dates.find(({ isRevision }) => !isRevision) ?? dates[0])?.date ?? marked.time,
  };
}

function findMarked(page: AnyNode[]): Byline & { time?: string } {
  const found: Byline & { time?: string } = {};
  visit(page, (element) => {
    const { name, attribs } = element;
    const { itemprop } = attribs;
    const classes = attribs.class !== undefined && HINT.test(attribs.class) ? attribs.class : '';
    if (name === 'aside' || name === 'nav' || name === 'svg' || name === 'pre' || name === 'code') return false;
    if (classes && name !== 'body' && ELSEWHERE.test(classes)) return false;
    if (name === 'time' && !REVISED.test(`${classes} ${itemprop}`)) found.time ??= dateOn(element);
    if (itemprop === 'datePublished' || (classes && DATE_CLASS.test(classes))) found.published ??= dateOn(element);
    if (itemprop === 'author' || (name === 'a' && attribs.rel === 'author') || (classes && BYLINE_CLASS.test(classes)))
      found.author ??= nameOn(element);
    return true;
  });
  return found;
}

function dateOn(element: Element): string | undefined {
  return isoDate(element.attribs.datetime ?? element.attribs.content ?? labelOf(element, 60) ?? '') ?? undefined;
}

function nameOn(element: Element): string | undefined {
  const isName = (child: Element): boolean =>
    child.attribs.itemprop === 'name' ||
    /name$/i.test(child.attribs.class ?? '') ||
    (child.name === 'a' && !!labelOf(child, 200));
  const holder = findNear(element, 3, isName) ?? element;
  const text = oneLine(holder.attribs.content?.slice(0, 200) ?? labelOf(holder, 80) ?? '');
  const name = namesAfterBy(text) ?? (/\d{2}/.test(text) ? null : authorName(text));
  // A name and a job title, in two elements, run together.
  const isGlued = holder.children.length > 1 && /\p{Ll}{2}\p{Lu}/u.test(text);
  return name && !LABEL.test(name) && !isGlued ? name : undefined;
}

/** The texts that follow or precede an element, nearest first. A long one is empty, but keeps its place. */
function linesFrom(start: Element, side: 'prev' | 'next', count: number): Line[] {
  const lines: Line[] = [];
  const read = (node: AnyNode): void => {
    if (isTextNode(node) && /[^\s|·•,]/.test(node.data)) {
      const text = node.data.length < 400 ? oneLine(node.data) : '';
      lines.push({ text: text.length <= MAX_CHARS ? text : '', holder: parentOf(node)! });
    } else if (isElement(node) && !/^(script|style|svg|nav|aside|head|figcaption)$/.test(node.name)) {
      if (!ELSEWHERE.test(node.attribs.class ?? '')) readAll(node.children.at(side === 'next' ? 0 : -1) ?? null);
    }
  };
  const readAll = (first: AnyNode | null): void => {
    for (let node = first; node && lines.length < count; node = node[side]) read(node);
  };
  for (let at: Element | null = start; at; at = parentOf(at)) readAll(at[side]);
  return lines;
}

function namesAfterBy(text: string): string | undefined {
  return HAS_BY.test(text) ? BY_NAMES.exec(text)?.[1] : undefined;
}

function authorIn(lines: Line[]): string | undefined {
  for (const [index, { text, holder }] of lines.entries()) {
    const named = namesAfterBy(text);
    if (named) return named;
    const around = [holder, parentOf(holder) ?? holder];
    const isProfile = around.some(({ attribs }) => PROFILE.test(attribs.href ?? ''));
    const followsBy = BY_ALONE.test(lines[index - 1]?.text ?? '');
    if (LABEL.test(text)) continue;
    if (
      !isProfile &&
      !followsBy &&
      !around.some(({ attribs }) => /auth?or(?!i[sz]|it)|auteur|byline/i.test(attribs.class ?? ''))
    )
      continue;
    const isHandle = (isProfile || (followsBy && holder.name === 'a')) && /^\p{L}[\p{L}\d_.-]{2,30}$/u.test(text);
    const name = isHandle ? text : NAMES_ALONE.exec(text)?.[1];
    if (name) return name;
  }
  return undefined;
}

function datesIn(lines: Line[]): { date: string; isRevision: boolean }[] {
  return lines.flatMap(({ text, holder }, index) => {
    const date = holder.name === 'time' ? dateOn(holder) : isoDate(text);
    if (!date) return [];
    const label = lines[index - 1]?.text.replace(/.*\d.*/, '');
    return { date, isRevision: REVISED.test(`${label} ${text.replace(/\d{4}.*/, '')} ${holder.attribs.class}`) };
  });
}

/** Null for what is no name: the address of a profile, or a variable that a template left unfilled. */
export function authorName(text: string): string | null {
  const name = oneLine(text).replace(/^((written|posted) by|by|von|par|por|auth?or):? /i, '');
  const isNoName = /^(https?:|www\.|[/,{]|(undefined|null|none|unknown)$)|©|copyright/i.test(name);
  return /\p{L}/u.test(name) && !isNoName && name.length <= 300 ? name : null;
}
