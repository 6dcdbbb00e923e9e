import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { STATUS_CODES } from 'node:http';
import { prose } from './prose.ts';

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

/** A string stands for `html` of it. */
export type Route = Handler | string;

export function toHandler(route: Route): Handler {
  return typeof route === 'string' ? html(route) : route;
}

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function reply(code: number, body: Uint8Array | string, headers: OutgoingHttpHeaders): Handler {
  return (_request, response) => {
    response.statusCode = code;
    for (const [name, value] of Object.entries(headers)) if (value !== undefined) response.setHeader(name, value);
    response.end(body);
  };
}

export function file(bytes: Uint8Array | string, type: string, headers: OutgoingHttpHeaders = {}): Handler {
  return reply(200, bytes, { 'content-type': type, ...headers });
}

/** Sends the markup exactly as given. */
export function html(body: string): Handler {
  return file(body, 'text/html; charset=utf-8');
}

/** A small page with these links. Its title is `Page PATH`, and its prose depends on the path and query alone. */
export function links(...hrefs: string[]): Handler {
  const items = hrefs.map((href, index) => `<li><a href="${escapeMarkup(href)}">Link ${index + 1}</a></li>`).join('');
  return (request, response) => {
    const title = escapeMarkup(`Page ${request.url}`);
    const head = `<head><meta charset="utf-8"><title>${title}</title></head>`;
    const main = `<main><h1>${title}</h1><p>${prose(title)}</p>${items && `<ul>${items}</ul>`}</main>`;
    return html(`<!doctype html><html lang="en">${head}<body>${main}</body></html>`)(request, response);
  };
}

/** The routes of a site of so many pages: a home page that links to all the others. */
export function flatSite(pages: number): Record<string, Route> {
  const paths = Array.from({ length: pages - 1 }, (_, index) => `/p${index}`);
  return { '/': links(...paths), ...Object.fromEntries(paths.map((path) => [path, links()])) };
}

export function redirect(to: string, code = 302): Handler {
  return reply(code, '', { location: to });
}

export function status(code: number, headers: OutgoingHttpHeaders = {}): Handler {
  return reply(code, STATUS_CODES[code] ?? '', { 'content-type': 'text/plain', ...headers });
}

/** Answers after a while, unless the client has left by then. */
export function delayed(route: Route, ms = 200): Handler {
  return (request, response) => {
    const timer = setTimeout(() => toHandler(route)(request, response), ms);
    response.once('close', () => clearTimeout(timer));
  };
}

/** Answers each request with the next route, and with the last from then on. */
export function sequence(...routes: Route[]): Handler {
  let served = 0;
  return (request, response) => toHandler(routes[Math.min(served++, routes.length - 1)]!)(request, response);
}
