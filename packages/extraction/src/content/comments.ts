import type { Element } from 'domhandler';
import { findNear } from '../html/nodes.ts';
import { Landmark } from './layout/landmarks.ts';
import type { Block, Box } from './layout/parts.ts';
import { isHeading } from './layout/tags.ts';
import { Genre } from './model/declared.ts';
import type { Survey } from './model/survey.ts';
import { matches } from './nodes.ts';

/** What readers wrote on a page. On a forum it is the content, and under an article it is not. */
export type Discussion = { kind: 'thread' | 'comments'; sections: Box[] } | { kind: 'none' };

/** A quick test, which every name for comments or replies passes. */
const HINT = /om+ent|reacties|disqus|repl|responses/i;
const COMMENT_NAME = /comment(?!ar(?:y|ies)|ing|ator)|kommentar|comentari|komentar|reacties|disqus/i;
const PLURAL_NAME = /comments|kommentare|comentarios|commentaires|commenti|reacties|disqus|list|thread/i;
const PART_NAME = /comment|kommentar|comentari|author|user|avatar|date|meta/i;
const REPLY_NAME = /(?:^|[\s_-])(?:replies|reply|responses)(?:[\s_-]|$)/i;
/** Such names tell a state or a subject of the article that they are on. */
const NOT_A_SECTION = /^(?:has|no|with|category|tag|tone|type|section)[_-]|enabled|open|closed|count|icon|\//i;
const INVITATION_NAME = /respond|comments?[_-]?(?:form|closed)|no-?comments|must-log-in/i;
const CONTROL_NAME = /reply|action|login|vot(?:e|ing)|share|toolbar/i;
const BESIDE_A_POST = /signature|\bsig\b|quote|teaser|guest|register/i;
const FORUM_WORD = /forum|\bforo\b|форум|论坛|掲示板|\bthread\b|\btopic\b|message board/i;
const FORUM_PATH =
  /\/(?:forums?|threads?|discussions?|r\/\w+\/comments)\/|\/(?:topic|t|questions|issues)\/(?:[^/]+\/)?\d|\/\/forums?\.|viewtopic|showthread/i;
const FORUM_ITEM = /DiscussionForumPosting|QAPage|Question$/;
const UNSEEN = Landmark.NAVIGATION | Landmark.DIALOG | Landmark.HIDDEN;
/** A longer id is made from a heading's words. */
const LONGEST_ID = 20;
/** In letters. With less prose of its own, a page may be nothing but its replies. */
const SHORTEST_ARTICLE = 300;

/** `kept` is the content as chosen so far, which tells whether there is a text for readers to comment on. */
export function findDiscussion(survey: Survey, kept: Uint8Array): Discussion {
  const { blocks, declared, titleAt } = survey;
  const isForum = isForumPage(survey);
  const isWork = (declared.genres & (Genre.ARTICLE | Genre.PRODUCT)) !== 0;
  const sections = findSections(survey, isWork || isForum);
  if (isForum) return { kind: 'thread', sections };

  const proseBefore = ({ start }: Box): number =>
    blocks
      .slice(0, start)
      .reduce((sum, block, index) => sum + +(index !== titleAt) * kept[index]! * block.proseLength, 0);
  const first = firstWithText(sections);
  if (!first) return { kind: 'none' };
  const prose = proseBefore(first);
  if (prose >= SHORTEST_ARTICLE) return { kind: 'comments', sections };
  // An opinion piece is a "comment" too, so under a short text only the plainest names count.
  const plain = sections.filter(({ landmarks }) => landmarks & Landmark.COMMENTS);
  const firstPlain = firstWithText(plain);
  if (!firstPlain) return { kind: 'none' };
  const hasText = proseBefore(firstPlain) > 0 || (isWork && kept.subarray(titleAt + 1, firstPlain.start).includes(1));
  return { kind: hasText ? 'comments' : 'thread', sections: plain };
}

/** A count of the comments often stands under the headline, and is named like them. */
function firstWithText(sections: Box[]): Box | undefined {
  return sections.find(({ proseLength }) => proseLength > 0) ?? sections.at(-1);
}

function isForumPage({ declared, boxes }: Survey): boolean {
  const { genres, tabTitle, siteName, address } = declared;
  if (genres & Genre.NEWS) return false;
  if (genres & Genre.DISCUSSION || FORUM_PATH.test(address)) return true;
  if (genres & (Genre.ARTICLE | Genre.PRODUCT)) return false;
  if (FORUM_WORD.test(`${tabTitle} ${siteName}`)) return true;
  // The boxes around the whole page say what it is.
  return boxes.some(({ node, length }, index) => {
    if (index === 0 || length * 2 < boxes[0]!.length) return false;
    const { itemtype = '', id, class: classes } = (node as Element).attribs;
    return FORUM_ITEM.test(itemtype) || FORUM_WORD.test(`${id} ${classes}`);
  });
}

/** The outermost boxes below the title that are named for comments. */
function findSections({ boxes, titleAt }: Survey, withReplies: boolean): Box[] {
  const sections: Box[] = [];
  let end = titleAt + 1;
  for (const box of boxes) {
    if (box.start < end || box.depth <= 2 || box.landmarks & Landmark.NAVIGATION) continue;
    if (!isNamedForComments(box, withReplies)) continue;
    sections.push(box);
    end = box.end;
  }
  return sections;
}

function isNamedForComments(box: Box, withReplies: boolean): boolean {
  const { name, attribs } = box.node as Element;
  if (isHeading(box.tag) || box.landmarks & Landmark.ARTICLE_BODY) return false;
  if (box.landmarks & Landmark.COMMENTS) return true;
  if (attribs['itemtype']?.endsWith('Comment')) return true;
  if (!matches(attribs['class'], HINT) && !matches(attribs['id'], HINT) && !name.includes('-')) return false;
  const names = `${name} ${attribs['class'] ?? ''}`;
  if (withReplies && REPLY_NAME.test(names)) return true;
  const all = `${names} ${attribs['id']?.slice(0, LONGEST_ID) ?? ''}`;
  if (!COMMENT_NAME.test(all)) return false;
  const own = all.split(/\s+/).filter((one) => COMMENT_NAME.test(one) && !NOT_A_SECTION.test(one));
  // An editor's remark on a picture is a "comment" as well. A reader's has parts: an author, a date and a text.
  const hasParts = (child: Element): boolean => PART_NAME.test(child.attribs['class'] ?? '');
  return (
    own.some((one) => PLURAL_NAME.test(one)) || (own.length > 0 && findNear(box.node as Element, 4, hasParts) !== null)
  );
}

/** 1 for each block of the comments, with their authors and dates, and without the forms and links to add more. */
export function markComments({ blocks }: Survey, sections: Box[]): Uint8Array {
  const marked = new Uint8Array(blocks.length);
  for (const section of sections) {
    for (let index = section.start; index < section.end; index++) marked[index] = +isSaid(blocks[index]!, section);
  }
  return marked;
}

function isSaid(block: Block, section: Box): boolean {
  const { box, length, controlLength, linkLength, fragmentLinks, digits } = block;
  // A whole section may be hidden until a button shows it.
  if (box.landmarks & ~section.landmarks & UNSEEN || length === 0 || controlLength * 2 > length) return false;
  if (linkLength === length && fragmentLinks > 0 && digits === 0) return false;
  for (let at = box; at !== section.parent; at = at.parent!) {
    const { name, attribs } = at.node as Element;
    if (name === 'form' && at.controls > 0 && at.proseLength * 2 < at.length) return false;
    const names = `${attribs['id'] ?? ''} ${attribs['class'] ?? ''}`.trim();
    const isRowOfControls = at.proseLength === 0 && (at.linkLength * 2 > at.length || at.controls > 0);
    if (INVITATION_NAME.test(names) || (isRowOfControls && CONTROL_NAME.test(names))) return false;
  }
  return true;
}

/** Adds the replies that the model passed over: those in comment sections, and short ones set like the kept posts. */
export function keepReplies(survey: Survey, sections: Box[], kept: Uint8Array): void {
  const { blocks, samePath, sameText } = survey;
  const said = markComments(survey, sections);
  const postedOnPath = new Float64Array(blocks.length);
  blocks.forEach(({ proseLength }, index) => {
    if (kept[index] || said[index]) postedOnPath[samePath[index]!.first]! += proseLength;
  });
  blocks.forEach((block, index) => {
    const { first, length } = samePath[index]!;
    const isCopy = sameText[index]!.first < index && block.proseLength > 0;
    if (!kept[index] && postedOnPath[first]! > length / 2 && !isCopy && readsLikeReply(block)) kept[index] = 1;
  });
}

function readsLikeReply({ box, length, linkLength, proseLength, digits }: Block): boolean {
  if (box.landmarks & (UNSEEN | Landmark.QUOTE | Landmark.ASIDE | Landmark.FOOTER)) return false;
  if (proseLength === 0 && (linkLength > 0 || digits * 5 > length)) return false;
  for (let at: Box | null = box; at?.parent; at = at.parent) {
    const { class: classes } = (at.node as Element).attribs;
    if (at.depth > 2 && classes !== undefined && BESIDE_A_POST.test(classes)) return false;
  }
  return true;
}
