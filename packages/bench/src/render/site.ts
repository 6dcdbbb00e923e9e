import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { file, prose, serve, type Site } from '@gleaner/testing';
import { installPeer, PEERS_DIR } from '../peers.ts';

export const RENDER_PEERS = join(PEERS_DIR, 'render');
/** Each is a file in that folder. */
export const APPS = { react: 'React', router: 'React and React Router', heavy: 'React, React Router and Ant Design' };
export type App = keyof typeof APPS;

const LINKS_A_PAGE = 8;
const SHELL = '<!doctype html><title>App</title><div id="root"></div><script src="/app.js"></script>';

export function bundleOf(app: App): Buffer {
  installPeer('antd', RENDER_PEERS);
  const esbuild = join(PEERS_DIR, '../../../node_modules/.bin/esbuild');
  const options = ['--bundle', '--minify', '--jsx=automatic', '--log-level=error'];
  return execFileSync(esbuild, [`${app}.jsx`, ...options], { cwd: RENDER_PEERS, maxBuffer: 1 << 26 });
}

/** A word that only this page has. */
export const markerOf = (page: number | string): string => `marker${page}x`;

/** A tree of pages from `/0`. Each is the same empty shell, whose bundle fetches the page's text and links. */
export function serveApplication(bundle: Buffer, pages: number): Promise<Site> {
  const script = file(bundle, 'text/javascript', { 'cache-control': 'max-age=31536000, immutable' });
  return serve((request, response) => {
    const [, api, number] = /^(\/api)?\/(\d+)$/.exec(request.url!) ?? [];
    if (request.url === '/app.js') return script(request, response);
    if (!number) return response.writeHead(404).end();
    if (!api) return file(SHELL, 'text/html')(request, response);
    const children = Array.from({ length: LINKS_A_PAGE }, (_, index) => Number(number) * LINKS_A_PAGE + index + 1);
    const page = {
      title: `Page ${number}`,
      paragraphs: Array.from({ length: 10 }, (_, index) => `${prose(`${number} ${index}`)} See ${markerOf(number)}.`),
      links: children.filter((child) => child < pages).map((child) => ({ href: `/${child}`, title: `Page ${child}` })),
    };
    return file(JSON.stringify(page), 'application/json')(request, response);
  });
}
