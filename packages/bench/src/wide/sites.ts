import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { type Handler, html, prose, type Route, serve, status, temporaryFolder, track } from '@gleaner/testing';
import { mark, numbered } from './feature.ts';

export const ADDRESS = '127.8.0.1';
const LINKS_A_PAGE = 40;
const PARAGRAPHS = numbered(257, (index) => `<p>${prose(`${index}`)}</p>`);

export const pathOf = (page: number): string => (page === 0 ? '/' : `/notes/${page % 100}/note-${page}.html`);

export const urlsOf = (origin: string, pages: number): string[] => numbered(pages, (page) => origin + pathOf(page));

export const linkTo = (page: number, text = `Note ${page}`): string => `<li><a href="${pathOf(page)}">${text}</a></li>`;

export const pageOf = (title: string, main: string): string =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title}</title></head><body>` +
  `<nav><a href="/">Home</a></nav><main><h1>${title}</h1>${main}</main></body></html>`;

/** Short pages with validators, which `fanOut` links a page make into a tree. */
export function notes(pages: number, fanOut = LINKS_A_PAGE): Handler {
  return (request, response) => {
    const page = request.url === '/' ? 0 : Number(/(\d+)\.html$/.exec(request.url!)?.[1]);
    if (!(page < pages)) return status(404)(request, response);
    response.setHeader('etag', `"${page}"`);
    if (request.headers['if-none-match'] === `"${page}"`) return response.writeHead(304).end();
    const first = page * fanOut + 1;
    const children = numbered(Math.min(fanOut, pages - first), (index) => first + index);
    const list = `<ul>${children.map((child) => linkTo(child)).join('')}</ul>`;
    const text = `${PARAGRAPHS[page % PARAGRAPHS.length]}<p>It is filed under ${mark(page)}.</p>`;
    return html(pageOf(`Note ${page}`, text + list))(request, response);
  };
}

/** Gives each page's URL, on so many hosts that none is due another request within its rate limit. */
export async function onManyHosts(site: Record<string, Route> | Handler): Promise<(page: number) => string> {
  const hosts = await Promise.all(numbered(25, (host) => serve(site, { address: `127.8.0.${101 + host}` })));
  return (page) => hosts[page % hosts.length]!.url + pathOf(page);
}

/** An HTTPS site, and the file of its new, self-signed certificate. */
export async function serveSecurely(handler: Handler): Promise<{ url: string; certificate: string }> {
  const folder = temporaryFolder();
  const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=bench -addext subjectAltName=IP:${ADDRESS}`;
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'pipe' });
  const server = createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, (...pair) => {
    handler(...pair);
  });
  track(server, async () => server.close().closeAllConnections());
  await once(server.listen(0, ADDRESS), 'listening');
  return { url: `https://${ADDRESS}:${(server.address() as AddressInfo).port}`, certificate };
}
