import type { AnyNode, Element } from 'domhandler';
import { isElement, labelOf, visit } from '../html/nodes.ts';
import { oneLine } from '../html/text.ts';
import { Landmark } from './layout/landmarks.ts';
import type { Block, Box } from './layout/parts.ts';
import { isHeading, Tag } from './layout/tags.ts';
import { Genre } from './model/declared.ts';
import type { Survey } from './model/survey.ts';
import { matches, nodesOfBlock, textOfBlock } from './nodes.ts';

const NOTES_NAME =
  /(?:^|[\s_-])(?:(?:foot|end)-?notes?|references|ref-?list|bibliography|biblist|citations|csl-bib-body|footdef)(?:[\s_-]|$)/i;
const NOTES_WORDS = `references, notes, footnotes, endnotes, bibliography, sources, citations, works cited, literature cited,
  notes and references, references and notes, einzelnachweise, fußnoten, anmerkungen, literatur, literaturverzeichnis,
  quellen, références, notes et références, bibliographie, referencias, notas, bibliografía, referências, bibliografia,
  note, riferimenti, referenties, voetnoten, bronnen, przypisy, källor, noter, kaynakça, примечания, литература,
  источники, список литературы, المراجع, 参考文献, 参考资料, 脚注, 注释, 각주, 참고 문헌`;
const NOTES_HEADINGS = new Set(NOTES_WORDS.split(',').map(oneLine));
const LONGEST_HEADING = 24;
const MARKER = /^[[(]?(?:\d{1,3}|[*†‡])[\])]?$/;
const APART = Landmark.NAVIGATION | Landmark.DIALOG | Landmark.COMMENTS | Landmark.FORM;
/** In blocks: tags, a share bar and an author's box may part a text from its notes. */
const REACH = 25;

/** Footnotes and reference lists are short lines full of links and numbers, which the model takes for furniture. */
export function keepNotes(survey: Survey, kept: Uint8Array): void {
  const { blocks, boxes, declared } = survey;
  const first = blocks.findIndex((block, index) => kept[index] && block.proseLength > 0);
  if (first < 0) return;
  const reach = kept.lastIndexOf(1) + REACH;
  const around = blocks[first]!.box.landmarks;
  const keep = (start: number, end: number): void => {
    for (let index = start; index < end; index++)
      if (!(blocks[index]!.box.landmarks & ~around & APART)) kept[index] = 1;
    if (kept[start] && start > 0 && isNotesHeading(blocks[start - 1]!)) kept[start - 1] = 1;
  };

  // A shop's "footnotes" are its small print.
  const isShop = (declared.genres & (Genre.PRODUCT | Genre.COLLECTION)) !== 0;
  const cited = citedIds(blocks, kept);
  let done = first + 1;
  for (const box of boxes) {
    if (box.start < done) continue;
    const isNotes = (box.start <= reach && !isShop && isNamedForNotes(box)) || (cited.size > 0 && isCited(box, cited));
    if (!isNotes) continue;
    keep(box.start, box.end);
    done = box.end;
  }
  let raised: Set<string> | undefined;
  for (let index = first + 1; index < Math.min(reach, blocks.length); index++) {
    const block = blocks[index]!;
    if (index + 1 < blocks.length && isNotesHeading(block)) keep(index + 1, endOfEntries(survey, index + 1));
    // A note without a link opens with the raised number that the text has.
    const mark = kept[index] || isShop || isInSiteFooter(block.box) ? null : raisedMark(block.first);
    if (mark && (raised ??= raisedMarks(blocks, kept)).has(mark)) keep(index, index + 1);
  }
}

function raisedMark(node: AnyNode): string | null {
  const label = isElement(node) && node.name === 'sup' ? labelOf(node) : null;
  return label && MARKER.test(label) ? label : null;
}

function raisedMarks(blocks: Block[], kept: Uint8Array): Set<string> {
  const marks = new Set<string>();
  visit(blocks.filter((_, index) => kept[index]).flatMap(nodesOfBlock), (element) => {
    const mark = raisedMark(element);
    if (mark) marks.add(mark);
  });
  return marks;
}

function isNamedForNotes(box: Box): boolean {
  // A firm's "references" are its customers, with their logos and a heading each.
  if (box.headings > 2 || box.pictures > 0 || isHeading(box.tag) || isInSiteFooter(box)) return false;
  const { id, role, class: classes } = (box.node as Element).attribs;
  return matches(classes, NOTES_NAME) || matches(id, NOTES_NAME) || matches(role, NOTES_NAME);
}

function isInSiteFooter({ landmarks }: Box): boolean {
  return (landmarks & (Landmark.FOOTER | Landmark.MAIN | Landmark.ARTICLE)) === Landmark.FOOTER;
}

function isNotesHeading(block: Block): boolean {
  const { box, length, linkLength, strongLength } = block;
  const isTitle = isHeading(box.tag) || box.tag === Tag.DEFINITION || strongLength === length;
  if (!isTitle || isInSiteFooter(box) || length > LONGEST_HEADING || (linkLength === length && !isHeading(box.tag)))
    return false;
  const text = oneLine(textOfBlock(block)).toLowerCase();
  return NOTES_HEADINGS.has(text.replace(/\[.*|[\s:：¶#]+$/, ''));
}

/** The entries under a heading are a list, or a run of like paragraphs. */
function endOfEntries({ blocks, samePath, headingAfter }: Survey, start: number): number {
  const { box } = blocks[start]!;
  if (isHeading(box.tag)) return start;
  let list: Box | null = box;
  while (list && list.tag !== Tag.LIST) list = list.parent;
  if (list?.start === start) return list.pictures === 0 ? list.end : start;
  let end = start;
  while (end < headingAfter[start]! && samePath[end] === samePath[start]) end++;
  return end;
}

/** The ids that the kept text points to with a number or a star. */
function citedIds(blocks: Block[], kept: Uint8Array): Set<string> {
  const ids = new Set<string>();
  blocks.forEach((block, index) => {
    if (!kept[index] || block.fragmentLinks === 0 || block.proseLength === 0) return;
    visit(nodesOfBlock(block), (element) => {
      const { href = '' } = element.attribs;
      if (href.length > 1 && href[0] === '#' && MARKER.test(labelOf(element) ?? '')) ids.add(href.slice(1));
    });
  });
  return ids;
}

/** The id is on the note, or on an anchor at its start. */
function isCited({ node, headings }: Box, cited: Set<string>): boolean {
  const anchor = node.children.find(isElement);
  const ids = [
    (node as Element).attribs['id'],
    anchor?.name === 'a' && (anchor.attribs['id'] ?? anchor.attribs['name']),
  ];
  return headings === 0 && ids.some((id) => id && cited.has(id));
}
