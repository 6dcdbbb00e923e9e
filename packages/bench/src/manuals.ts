import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { file, type Handler, serve, type Site, status } from '@gleaner/testing';

export const MANUALS = {
  postgresql: { name: 'PostgreSQL', deb: 'postgresql-doc-15', root: 'postgresql-doc-15/html' },
  python: { name: 'Python', deb: 'python3.11-doc', root: 'python3.11/html' },
  jdk: { name: 'JDK', deb: 'openjdk-17-doc', root: 'openjdk-17-jre-headless/api' },
};
export type Manual = (typeof MANUALS)[keyof typeof MANUALS];

/** Unpacks Debian's package of the manual into `directory`, unless it is there, and gives the folder of its pages. */
export function unpack({ deb, root }: Manual, directory: string): string {
  const folder = join(directory, 'usr/share/doc', root);
  if (existsSync(folder)) return folder;
  mkdirSync(directory, { recursive: true });
  execFileSync('apt-get', ['download', deb], { cwd: directory, stdio: ['ignore', 2, 2] });
  const archive = readdirSync(directory).find((name) => name.startsWith(`${deb}_`))!;
  execFileSync('dpkg', ['-x', archive, '.'], { cwd: directory });
  return folder;
}

/** Serves from memory, so that the server takes as little as it can of the cores that it shares with the crawler. */
export function serveFromMemory(folder: string, address: string): Promise<Site> {
  const routes = new Map<string, Handler>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const type = extname(path) === '.html' ? 'text/html; charset=utf-8' : 'application/octet-stream';
    routes.set(path.slice(folder.length), file(readFileSync(path), type));
  }
  const missing = status(404);
  return serve((request, response) => (routes.get(request.url!.split('?')[0]!) ?? missing)(request, response), {
    address,
  });
}
