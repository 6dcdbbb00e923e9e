import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prose } from '@gleaner/testing';

const EDITED = ['library/os.html', 'library/json.html', 'tutorial/classes.html', 'faq/design.html', 'c-api/list.html'];
/** Each is linked from the edited page at the same place, and from nowhere else. */
const ADDED = ['library/orchard.html', 'library/ferry.html'];
const DELETED = ['library/colorsys.html', 'howto/sorting.html'];

const FOOTER = '<div class="footer">';

/** Edits a copy of Python's manual, and gives the changes that a recrawl must report, as `CHANGE /PATH`. */
export function editManual(folder: string): string[] {
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  const replace = (path: string, from: string | RegExp, to: string, text = read(path)): void => {
    const edited = text.replace(from, to);
    if (edited === text) throw new Error(`${path} lacks ${from}: is this Python's manual?`);
    writeFileSync(join(folder, path), edited);
  };

  for (const path of ADDED) {
    const main = `<section><h1>About ${path}</h1><p>${prose(path)}</p><p>${prose(`more ${path}`)}</p></section>`;
    replace(path, /<section .*<\/section>/s, main, read(DELETED[0]!));
  }
  for (const [place, path] of EDITED.entries()) {
    const link = ADDED[place] ? ` See <a href="/${ADDED[place]}">the new page</a>.` : '';
    replace(path, '</h1>', `</h1><p>${prose(path, 1)}${link}</p>`);
  }
  for (const path of DELETED) rmSync(join(folder, path));
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (path.endsWith('.html')) replace(path, FOOTER, `${FOOTER}Built again today, with a new theme.<br />`);
  }
  const changes = { changed: EDITED, added: ADDED, removed: DELETED };
  return Object.entries(changes).flatMap(([change, paths]) => paths.map((path) => `${change} /${path}`));
}
