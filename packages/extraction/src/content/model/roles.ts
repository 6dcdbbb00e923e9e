import { hashName } from '../layout/names.ts';
import type { Block, Box, Layout } from '../layout/parts.ts';
import { Vocabulary } from './vocabulary.ts';

/**
 * What authors call the parts of a page. The lexicon gives a name one score for all pages. These lists let the model
 * learn that a part's worth depends on the page: comments are a forum's content, and cards a listing's.
 */
const NAMES = {
  comment: 'comment comments commentlist reply replies respond disqus kommentar kommentare',
  review: 'review reviews rating ratings stars yotpo jdgm stamped okendo bv testimonial testimonials',
  purchase: 'cart minicart basket checkout shipping delivery payment wishlist variant variants swatch swatches sizes',
  price: 'price prices pricing money preis prix precio',
  product: 'product products pdp sku',
  card: 'card cards tile tiles result results griditem listitem productitem listing',
  filter: 'filter filters facet facets sort sorting refine refinement refinements',
  post: 'message messages postbody postbit cooked answer answers thread topic forum',
  body: 'entrycontent postcontent articlecontent articlebody articletext storybody prose richtext rte markdown wysiwyg',
  byline: 'author authors autor byline meta date datum bio posted published timestamp avatar user username',
  menu: 'nav navbar navigation menu submenu megamenu breadcrumb breadcrumbs pagination pager toc',
  legal: 'footer copyright legal disclaimer disclosure terms policy affiliate',
  margin: 'sidebar widget widgets aside rail',
  related: `related relatedposts recommended recommendation recommendations similar upsell upsells crosssell popular
    trending recent recently latest suggested teaser teasers outbrain taboola readmore`,
  appeal: `ad ads advert advertisement sponsor sponsored promo cta newsletter subscribe subscription signup optin register
    login donate share sharing social follow`,
  overlay: `cookie cookies consent gdpr modal popup dialog drawer overlay tooltip popover flyout dropdown quickview
    offcanvas`,
  description: 'description desc overview detail details feature features spec specs specification specifications',
  folded: 'faq faqs accordion question collapse collapsible',
  caption: 'caption figcaption credit credits figure gallery photo bildunterschrift',
  lead: 'lead excerpt intro standfirst summary subtitle subheadline subhead dek deck chapo chapeau preface vorspann',
  alternate: 'mobile smhidden mdhidden lghidden xlhidden dnone dmdnone dlgnone hide sronly clone cloned duplicate',
  slide: 'slide slides slider swiper carousel slick',
  quote: 'signature quote',
};

export const ROLES = Object.keys(NAMES);
/** The first roles also tell what kind of page it is. */
export const PAGE_ROLES = 10;
/** `html` and `body` carry the names of everything on the page. */
const SHALLOWEST = 3;

let vocabulary: Vocabulary | undefined;

export interface Roles {
  /**
   * For each box and role, how closely a box with that role surrounds it: 0 if none does, and towards 1 the less of
   * the page that box holds. Most boxes share their parent's entry.
   */
  around: number[][];
  /** For each block, the roles of the inline element around its text, as bits. */
  inline: number[];
}

export function rolesOf({ blocks, boxes, names }: Layout): Roles {
  const known = (vocabulary ??= new Vocabulary(Object.values(NAMES).map((list) => list.split(/\s+/).map(hashName))));
  const rolesIn = ({ namesStart, namesEnd }: Box | Block): number => {
    let bits = 0;
    for (let at = namesStart; at < namesEnd; at++) bits |= known.listsWith(names[at]!);
    return bits;
  };
  const around = [ROLES.map(() => 0)];
  for (let index = 1; index < boxes.length; index++) {
    const box = boxes[index]!;
    const inherited = around[box.parent!.index]!;
    const own = box.depth < SHALLOWEST ? 0 : rolesIn(box);
    const entry = own === 0 ? inherited : inherited.slice();
    const closeness = 1.05 - Math.sqrt(box.length / (boxes[0]!.length + 1));
    for (let role = 0; own >> role !== 0; role++) if ((own >> role) & 1) entry[role] = closeness;
    around.push(entry);
  }
  return { around, inline: blocks.map(rolesIn) };
}
