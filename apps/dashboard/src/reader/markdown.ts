import markdownIt, { type Token } from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { cloneElement, type ComponentChild, h, isValidElement } from 'preact';

// Tokens become elements one by one, and no string is ever parsed as HTML, so a page's text can only be text.

const parser = markdownIt({ html: false }).use(footnotes);

export interface Linking {
  /** The page's own URL. */
  base: string;
  /** The dashboard's link to a URL, fragment included, if the crawl has that page. */
  inside: (url: string) => string | undefined;
}

export function renderMarkdown(markdown: string, linking: Linking): ComponentChild[] {
  return nodesOf(parser.parse(markdown, {}), linking, false);
}

function nodesOf(tokens: Token[], linking: Linking, inCell: boolean): ComponentChild[] {
  const open: { token?: Token; children: ComponentChild[] }[] = [{ children: [] }];
  const inLink = (): boolean => open.some((outer) => outer.token?.type === 'link_open');
  for (const token of tokens) {
    if (token.hidden) continue;
    if (token.nesting === 1) {
      open.push({ token, children: [] });
    } else if (token.nesting === -1) {
      const closed = open.pop()!;
      open.at(-1)!.children.push(placed(elementOf(closed.token!, closed.children, linking), closed.token!));
    } else {
      const { token: parent, children } = open.at(-1)!;
      if (token.type === 'inline') children.push(nodesOf(token.children!, linking, /^t[dh]$/.test(parent?.tag ?? '')));
      else children.push(placed(leafOf(token, linking, inCell, inLink()), token));
    }
  }
  return open[0]!.children;
}

/** A block tells its line of the Markdown, so that a place in the text can be found on the screen. */
function placed(child: ComponentChild, { map }: Token): ComponentChild {
  return map && isValidElement(child) ? cloneElement(child, { 'data-line': map[0] }) : child;
}

function elementOf(token: Token, children: ComponentChild[], linking: Linking): ComponentChild {
  const attribute = (name: string): string | undefined => token.attrGet(name)?.toString();
  switch (token.type) {
    case 'link_open':
      return linkOf(attribute('href'), children, linking);
    case 'heading_open':
      // The dashboard and the reader have headings of their own above these.
      return h(`h${Math.min(Number(token.tag[1]) + 2, 6)}`, { class: token.tag }, children);
    case 'ordered_list_open':
      return h('ol', { start: Number(attribute('start') ?? 1) }, children);
    case 'table_open':
      return h('div', { class: 'table', tabIndex: 0 }, h('table', null, children));
    case 'th_open':
    case 'td_open':
      return h(token.tag, { style: { textAlign: attribute('style')?.split(':')[1] } }, children);
    case 'footnote_block_open':
      return h('ol', { class: 'footnotes' }, children);
    case 'footnote_open':
      return h('li', null, children);
    default:
      return h(token.tag, null, children);
  }
}

function leafOf(token: Token, linking: Linking, inCell: boolean, inLink: boolean): ComponentChild {
  switch (token.type) {
    case 'fence':
    case 'code_block':
      return h('pre', { tabIndex: 0 }, h('code', null, token.content));
    case 'code_inline':
      return h('code', null, token.content);
    case 'softbreak':
      return '\n';
    case 'hardbreak':
    case 'hr':
      return h(token.tag, null);
    case 'footnote_ref':
      return h('sup', null, Number(token.meta?.['id']) + 1);
    case 'image': {
      // Loading it would tell its host who reads the page.
      const label = h('span', { class: 'image' }, token.content ? `Image: ${token.content}` : 'Image');
      return inLink ? label : linkOf(token.attrGet('src')?.toString(), [label], linking);
    }
    default:
      // A table has no other way to write a line break.
      return inCell
        ? token.content.split('<br>').map((line, index) => [index > 0 && h('br', null), line])
        : token.content;
  }
}

function linkOf(href: string | undefined, children: ComponentChild[], { base, inside }: Linking): ComponentChild {
  const url = href !== undefined && URL.canParse(href, base) ? new URL(href, base) : null;
  if (!url || !['http:', 'https:', 'mailto:'].includes(url.protocol)) return h('span', null, children);
  const own = inside(url.href);
  const link = own ? { href: own } : { href: url.href, target: '_blank', rel: 'noopener noreferrer nofollow' };
  return h('a', { ...link, title: url.href }, children);
}
