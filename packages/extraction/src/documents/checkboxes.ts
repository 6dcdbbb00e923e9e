export const boxOf = (checked: boolean | undefined): string => (checked ? '☒' : '☐');

/** As mammoth writes it. */
export const boxHtml = (checked: boolean | undefined): string =>
  `<input type="checkbox"${checked ? ' checked="checked"' : ''} />`;

const BOX = /<input type="checkbox"( checked="checked")? \/>/g;
/** An item's first paragraph stays with it. */
const BEFORE_BLOCK = /(?=<(?:li|[ou]l|table|h\d|pre)\b|<\/table>)|(?<!<li>)(?=<p>)/;
const STARTS_WITH_BOX = /^<(?:p|li)\b[^>]*>(?:<a id="[^"]*"><\/a>|<(?:p|strong|em|s)>|\s)*<input /;

const asSigns = (html: string): string => html.replace(BOX, (_, checked: string | undefined) => boxOf(!!checked));

function isTask(part: string): boolean {
  return STARTS_WITH_BOX.test(part) && part.match(BOX)?.length === 1 && part.replace(/<[^>]*>/g, '').trim() !== '';
}

/** A paragraph that opens with its only checkbox becomes a task. Markdown has none elsewhere, so other boxes become signs. */
export function writeBoxes(html: string): string {
  if (!html.includes('<input ')) return html;
  let tableDepth = 0;
  const parts = html.split(BEFORE_BLOCK).map((part) => {
    if (part.startsWith('<table')) tableDepth++;
    if (part.startsWith('</table')) tableDepth--;
    if (tableDepth > 0 || !isTask(part)) return asSigns(part);
    const box = part.match(BOX)![0];
    const rest = part.replace(box, '');
    if (part.startsWith('<li')) return rest.replace('>', `>${box}`);
    return rest.replace('<p>', `<ul class="tasks"><li>${box}`).replace('</p>', '</li></ul><!---->');
  });
  // Boxes that follow each other are one list.
  return parts.join('').replaceAll('</ul><!----><ul class="tasks">', '');
}
