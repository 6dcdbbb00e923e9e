import type { Element } from 'domhandler';
import { isFurniture as isUnwritten } from '../markdown/furniture.ts';
import { isFold } from '../markdown/hidden.ts';
import { Landmark, landmarksOf } from './layout/landmarks.ts';
import type { Box } from './layout/parts.ts';
import { isHeading, Tag } from './layout/tags.ts';
import type { Survey } from './model/survey.ts';

/** What authors call the parts of a page that are not its content. */
const FURNITURE_NAMES = [
  'nav|navbar|navigation|menu|mainmenu|submenu|breadcrumbs?|pagination|pager|skip|topbar|masthead|tagline|logo',
  'sidebar|footer|copyright|search|login|signin|signup',
  'cookies?|consent|gdpr|modal|popup|banner|newsletter|subscribe|paywall',
  'ads?|advert|advertisement|sponsored|promo|cta',
  'share|sharing|social|related|recommended|recommendations|trending|popular|comments|byline|avatar',
];
const FURNITURE_NAME = new RegExp(`(?:^|[\\s_-])(?:${FURNITURE_NAMES.join('|')})(?:[\\s_-]|$)`, 'i');

const FURNITURE_LANDMARKS = Landmark.NAVIGATION | Landmark.DIALOG | Landmark.HIDDEN | Landmark.COMMENTS;
const OWN_TEXT = Landmark.MAIN | Landmark.ARTICLE;
/** A box with this share of the page's unlinked text may be the content, whatever it is called. */
const WRAPPER_SHARE = 0.7;

/** Whether an element's own tag, role, class or id says that it is not content. A hint, never proof. */
export function isFurniture(element: Element): boolean {
  return (landmarksOf(element) & FURNITURE_LANDMARKS) !== 0 || hasFurnitureName(element);
}

/** Whether the Markdown leaves out this box, or one around it. */
export function isUnseen({ node, parent }: Box): boolean {
  return parent !== null && (isUnwritten(node as Element) || isUnseen(parent));
}

function hasFurnitureName(element: Element): boolean {
  const { id, class: className } = element.attribs;
  return (className !== undefined && FURNITURE_NAME.test(className)) || (id !== undefined && FURNITURE_NAME.test(id));
}

/** For each box, whether the markup sets it, or a box around it, apart from the content. A fold is, unless `unfolded`. */
export function findSetApart(survey: Survey, { unfolded = false } = {}): boolean[] {
  const apart = [false];
  for (const box of survey.boxes.slice(1)) {
    const isApart = apart[box.parent!.index]! || (setsApart(box, survey) && !(unfolded && isOnlyFolded(box)));
    apart.push(isApart && !(box.landmarks & Landmark.APPARATUS));
  }
  return apart;
}

function isOnlyFolded({ node }: Box): boolean {
  const element = node as Element;
  return (landmarksOf(element) & ~Landmark.LIST) === Landmark.HIDDEN && !hasFurnitureName(element) && isFold(element);
}

function setsApart(box: Box, survey: Survey): boolean {
  const { blocks, boxes, titleAt } = survey;
  const declared = box.landmarks & ~box.parent!.landmarks;
  // The footer of a quotation or a figure names its source.
  if (declared & (Landmark.ASIDE | Landmark.FOOTER)) return !(box.landmarks & (Landmark.QUOTE | Landmark.FIGURE));
  const holdsHeadline = box.start <= titleAt && titleAt < box.end && blocks[titleAt]!.box.tag === Tag.H1;
  if (declared & Landmark.HEADER) return !(box.landmarks & OWN_TEXT) && !(holdsHeadline && box.linkLength === 0);

  // `<body class="with-sidebar">`, or a form around the whole page.
  const holdsMostText = box.length - box.linkLength > WRAPPER_SHARE * (boxes[0]!.length - boxes[0]!.linkLength);
  const isBody = box.headings > 0 || box.landmarks & OWN_TEXT;
  const isWrapper = box.depth <= 2 || declared & OWN_TEXT || holdsHeadline || (holdsMostText && isBody);
  if (isWrapper || isNamedForItsSubject(box, survey)) return false;
  return (declared & Landmark.FORM && box.controls > 0) || isFurniture(box.node as Element);
}

/** `<h2 id="cookies">`, or a section around one: an id made from a heading tells the subject, and not the role. */
function isNamedForItsSubject(box: Box, { blocks }: Survey): boolean {
  const { name, attribs } = box.node as Element;
  if (attribs['class'] || box.landmarks & FURNITURE_LANDMARKS || box.linkLength > box.length / 2) return false;
  return isHeading(box.tag) || (name === 'section' && isHeading(blocks[box.start]!.box.tag));
}
