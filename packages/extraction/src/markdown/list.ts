import type { AnyNode, Element } from 'domhandler';
import { findNear, isElement } from '../html/nodes.ts';
import { type Block, hang, joinBlocks, type Nested } from './blocks.ts';

interface Item {
  number: number;
  checkbox: string;
  blocks: Block[];
}

const isItem = (node: AnyNode): node is Element & { name: 'li' } => isElement(node) && node.name === 'li';

/** Markdown has no negative item numbers, and none above nine digits (CommonMark 5.2). */
export function itemNumber(value: string | undefined): number | undefined {
  return value !== undefined && /^\s*\d{1,8}\s*$/.test(value) ? Number(value) : undefined;
}

/** The list's blocks. `list` gives its kind and numbering, and `previous` is the block before it. */
export function writeList(list: Element | null, nodes: readonly AnyNode[], writer: Nested, previous?: Block): Block[] {
  const ordered = list?.name === 'ol';
  const step = ordered && list.attribs.reversed !== undefined ? -1 : 1;
  let number = itemNumber(list?.attribs.start) ?? (step < 0 ? nodes.filter(isItem).length : 1);
  const lead: Block[] = [];
  const items: Item[] = [];

  // Pages put sublists and text between items; a browser shows them under the item before.
  let strays: AnyNode[] = [];
  const placeStrays = (): void => {
    if (strays.length > 0) for (const block of writer.blocksOf(strays)) (items.at(-1)?.blocks ?? lead).push(block);
    strays = [];
  };
  const read = (node: AnyNode): void => {
    if (isItem(node)) {
      placeStrays();
      number = itemNumber(node.attribs.value) ?? number;
      const blocks = writer.blocksOf([node]);
      // An item that holds nothing but a list is a way to indent that list.
      if (!ordered && blocks.length === 1 && blocks[0]!.kind === 'list')
        (items.at(-1)?.blocks ?? lead).push(blocks[0]!);
      else if (blocks.length > 0) items.push({ number, checkbox: checkboxOf(node), blocks });
      number = Math.max(0, number + step);
    } else if (isElement(node) && !/^(ul|ol|menu|a|pre)$/.test(node.name) && node.children.some(isItem)) {
      if (!writer.isLeftOut(node)) node.children.forEach(read);
    } else {
      strays.push(node);
    }
  };
  nodes.forEach(read);
  placeStrays();
  if (items.length === 0) return lead;
  // Items that each start with a heading are sections or cards, which the page has only arranged with a list.
  if (!ordered && items.every(({ blocks }) => blocks.length > 1 && blocks[0]!.kind === 'heading')) {
    return [...lead, ...items.flatMap(({ blocks }) => blocks)];
  }

  // Two lists in a row are one to a parser, which would number the second on from the first.
  const delimiter = lead.length === 0 && previous?.kind.endsWith('list') && /^\d+\./.test(previous.text) ? ')' : '.';
  const texts = items.map(({ number, checkbox, blocks }) => {
    const box = blocks[0]!.kind === 'paragraph' ? checkbox : '';
    return hang(ordered ? `${number}${delimiter} ` : '- ', box + joinBlocks(blocks, true));
  });
  const isLoose = texts.some((text) => text.includes('\n\n'));
  return [
    ...lead,
    { kind: ordered && items[0]!.number !== 1 ? 'late-list' : 'list', text: texts.join(isLoose ? '\n\n' : '\n') },
  ];
}

function checkboxOf(item: Element): string {
  const box = findNear(item, 2, ({ name, attribs }) => name === 'input' && attribs.type?.toLowerCase() === 'checkbox');
  return box ? (box.attribs.checked === undefined ? '[ ] ' : '[x] ') : '';
}
