// The site and the webhook receiver that the stored data points to. Stored pages are compared with these, and are known
// by their URLs, so neither the text nor the address may change unless the data is made again.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const ORIGIN = 'http://127.2.0.1:10200';
export const WEBHOOK_SECRET = `whsec_${Buffer.from('only for the tests of an upgrade').toString('base64')}`;
/** The sections whose names end in "-locked" ask for this. */
export const KEY = { 'x-key': 'open sesame' };

const prose = (subject) =>
  `This page is about ${subject}, and says so at some length — 長さ, größer, 🌾 — so that it counts as content. ` +
  'The barley is cut in August, dried for a week in the barn, and then threshed, weighed and carried to the mill. ' +
  'What the reapers leave lying in the field belongs, by old custom, to whoever comes to gather it.';

const page = (subject, ...links) => ({
  type: 'text/html; charset=utf-8',
  body:
    `<!doctype html><html lang="en"><title>${subject}</title><nav>${links.map((to) => `<a href="${to}">${to}</a>`).join(' ')}</nav>` +
    `<main><h1>${subject}</h1><p>${prose(subject)}</p></main>`,
});

const DRAWING = `BT /F 10 Tf 72 700 Td ${['The report counts the sheaves of each field, and the sacks that came of them at the mill', 'and it finds that the lower field gave a fifth more than it did in the year before, while', 'the upper field, which was sown late and got little rain, gave about the same as ever.'].map((line) => `(${line}) Tj 0 -12 Td`).join(' ')} ET`;

export const PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length ${DRAWING.length}>> stream
${DRAWING}
endstream endobj
trailer <</Root 1 0 R>>
%%EOF`;

/** Every section, such as `/paused/`, has these pages. */
const FIRST = {
  '': page('Home', 'edited', 'same', 'moved', 'flaky', 'dropped', 'report.pdf', 'denied', '/elsewhere'),
  edited: page('The first draft'),
  same: page('Barley', 'deep'),
  deep: page('Oats', 'twin'),
  twin: page('Oats'),
  moved: { status: 301, headers: { location: 'target' } },
  target: page('Rye'),
  flaky: { status: 500 },
  dropped: page('Spelt'),
  'report.pdf': { type: 'application/pdf', body: PDF },
};

export const EDITIONS = {
  first: FIRST,
  mended: { ...FIRST, flaky: page('Millet') },
  second: {
    ...FIRST,
    flaky: page('Millet'),
    edited: page('The second draft', 'fresh'),
    fresh: page('Wheat'),
    dropped: { status: 410 },
  },
};

/** `pages` and `accepts` may be changed while it runs. A page that is `'hangs'` never answers. */
export async function startSite(pages) {
  const server = createServer((request, response) => void answer(request, response));
  const site = {
    pages,
    asked: [],
    /** How many more events the receiver takes. */
    accepts: Infinity,
    events: [],
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };

  async function answer(request, response) {
    const { url, headers } = request;
    if (url === '/robots.txt') return response.end('User-agent: *\nDisallow: /*/denied\n');
    if (url === '/hook') {
      const body = await text(request);
      if (site.accepts-- <= 0) return response.writeHead(503).end();
      site.events.push({ headers, body });
      return response.end();
    }
    site.asked.push(url);
    const [, section, name] = url.split('/');
    if (section.endsWith('-locked') && headers['x-key'] !== KEY['x-key']) return response.writeHead(401).end();
    const found = site.pages[name] ?? { status: 404 };
    if (found === 'hangs') return;
    if (found.status) return response.writeHead(found.status, found.headers).end();
    const etag = `"${found.body.length}"`;
    if (headers['if-none-match'] === etag) return response.writeHead(304, { etag }).end();
    response.writeHead(200, { 'content-type': found.type, etag }).end(found.body);
  }

  const { hostname, port } = new URL(ORIGIN);
  await once(server.listen(Number(port), hostname), 'listening');
  return site;
}
