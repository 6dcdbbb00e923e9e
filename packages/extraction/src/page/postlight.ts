// oxlint-disable-next-line typescript/triple-slash-reference -- packages that import this one need the declaration too
/// <reference path="./postlight-parser.d.ts" />
import Parser from '@postlight/parser';
import Turndown from 'turndown';
import type { Selection } from '../content/index.ts';
import { parseHtml } from '../html/parse.ts';
import { fence } from '../markdown/fence.ts';
import { htmlOf } from './extras.ts';

/** Postlight refuses a URL without a host name, such as a file's. Links are absolute before it sees them. */
const NO_SITE = 'https://page.invalid/';

const turndown = new Turndown({ headingStyle: 'atx', bulletListMarker: '-', hr: '---', emDelimiter: '*' });
const escapeMarkdown = turndown.escape.bind(turndown);
// The stock rules let text that looks like HTML through, and fence no `pre` without a `code` in it.
turndown.escape = (text) => escapeMarkdown(text).replace(/<(?=\S)|&(?=#?\w+;)/g, '\\$&');
turndown.addRule('pre', {
  filter: 'pre',
  replacement: (_, node) =>
    `\n\n${fence((node as unknown as { textContent: string }).textContent.replace(/\n$/, ''), '')}\n\n`,
});

/** The second engine: @postlight/parser finds the main content, if asked to, and turndown writes it. */
export async function readWithPostlight(
  page: Selection,
  baseUrl: string,
  findMain: boolean,
): Promise<{ markdown: string; html: string }> {
  let html = htmlOf(page, baseUrl);
  if (findMain) {
    // It would fetch the page if `html` were empty, and the following pages unless told not to.
    const url = /^https?:/.test(baseUrl) ? baseUrl : NO_SITE;
    const { content } = await Parser.parse(url, {
      html: `<html><body><div>${html}</div></body></html>`,
      fetchAllPages: false,
    });
    if (content) html = htmlOf({ roots: parseHtml(content).children, skip: new Set() }, baseUrl);
  }
  return { markdown: turndown.turndown(html), html };
}
