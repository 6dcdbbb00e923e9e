/** Classes of elements, after WHATWG HTML 13.2.4.2 and 13.2.6.4. */

export const tagSet = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s+/));

export const VOID = tagSet(
  'area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr',
);

export const HEADINGS = tagSet('h1 h2 h3 h4 h5 h6');

/** Elements that start on a line of their own, and so end an open paragraph. */
export const BLOCKS = tagSet(`
  address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure footer form
  h1 h2 h3 h4 h5 h6 header hgroup hr li listing main menu nav ol p pre search section summary table ul xmp`);

export const ROW_GROUPS = tagSet('thead tbody tfoot');
export const TABLE_PARTS = tagSet('caption colgroup thead tbody tfoot tr td th');

/** Elements that an end tag inside them cannot reach past. */
export const SCOPES = tagSet('html table caption td th template object applet marquee foreignobject');

export const HEAD_CONTENT = tagSet('base link meta title style script template');
