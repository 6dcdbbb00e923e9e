import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Api } from '../api.ts';
import { HttpError } from '../http/problem.ts';

/** The build puts the dashboard beside the bundle. */
const FOLDER = new URL('dashboard/', import.meta.url);

const FILES = {
  'index.html': 'text/html; charset=utf-8',
  'main.js': 'text/javascript; charset=utf-8',
  'style.css': 'text/css; charset=utf-8',
  'icon.svg': 'image/svg+xml',
};

/** The page shows text from any site, so the browser is told to refuse every way of turning a string into markup. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; " +
  "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'";

export function addDashboardRoutes({ app }: Api): void {
  for (const [name, type] of Object.entries(FILES)) {
    app.get(name === 'index.html' ? '/' : `/dashboard/${name}`, async (request, reply) => {
      const body = await readFile(new URL(name, FOLDER)).catch(() => {
        throw new HttpError(404, 'This copy of Gleaner has no dashboard. "pnpm build" makes one.');
      });
      const etag = `"${createHash('sha256').update(body).digest('base64url')}"`;
      reply.headers({ etag, 'cache-control': 'private, no-cache', 'content-security-policy': POLICY });
      return request.headers['if-none-match'] === etag ? reply.code(304).send() : reply.type(type).send(body);
    });
  }
}
