import { file, prose, serve, type Site } from '@gleaner/testing';

const LINKS_A_PAGE = 8;
const SHELL = '<!doctype html><title>App</title><div id="root"></div><script src="/app.js"></script>';
/** Two thousand functions stand in for a framework: about 130 kB to parse and run. */
const LIBRARY = Array.from(
  { length: 2000 },
  (_, index) => `(function (parts) { parts.push('part ${index}'.length); })(parts);`,
).join('\n');
const BUNDLE = `const parts = [];
${LIBRARY}
fetch('/api' + location.pathname).then((reply) => reply.json()).then(({ title, paragraphs, links }) => {
  const items = links.map((href) => '<li><a href="' + href + '">' + href + '</a></li>').join('');
  root.innerHTML = '<main><h1>' + title + '</h1><p>' + paragraphs.join('</p><p>') + '</p><ul>' + items + '</ul></main>';
});`;

/** A tree of pages from `/0`. Each is the same empty shell, whose bundle fetches the page's text and links. */
export function serveApplication(pages: number): Promise<Site> {
  return serve((request, response) => {
    const [, api, number] = /^(\/api)?\/(\d+)$/.exec(request.url!) ?? [];
    if (request.url === '/app.js') return file(BUNDLE, 'text/javascript')(request, response);
    if (!number) return response.writeHead(404).end();
    if (!api) return file(SHELL, 'text/html')(request, response);
    const children = Array.from({ length: LINKS_A_PAGE }, (_, index) => Number(number) * LINKS_A_PAGE + index + 1);
    const page = {
      title: `Page ${number}`,
      paragraphs: Array.from({ length: 10 }, (_, index) => prose(`${number} ${index}`)),
      links: children.filter((child) => child < pages).map((child) => `/${child}`),
    };
    return file(JSON.stringify(page), 'application/json')(request, response);
  });
}
