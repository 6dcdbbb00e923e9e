import { buffer } from 'node:stream/consumers';
import { asked, cleanUp, delayed, file, ownHost, prose, serve } from '@gleaner/testing';
import { afterEach, describe, expect, test } from '@jest/globals';
import { plain, said, script, shell, startBrowserFleet } from './render-sites.ts';

afterEach(cleanUp);

/** A paragraph that can be told by one word. */
const about = (word: string) => `<p>On mark${word}. ${prose(word, 2)}</p>`;
const marks = (record: { markdown: string | null } | undefined) =>
  Array.from(record?.markdown?.matchAll(/On mark(\w+)/g) ?? [], ([, word]) => word).join(' ');
const range = (count: number) => Array.from({ length: count }, (_, at) => at).join(' ');
const app = (code: string, markup = '') =>
  shell(
    `const about = (word) => '<p>On mark' + word + '. ${prose('any', 2)}'.replace(/\\.$/, ' ' + word + '.</p>');
    const $ = (selector) => document.querySelector(selector);
    const add = (selector, html) => $(selector).insertAdjacentHTML('beforeend', html);
    ${code}`,
    markup,
  );

async function renderAll(routes: Parameters<typeof serve>[0], request = {}) {
  const site = await serve(routes, ownHost());
  const urls = Object.keys(routes).flatMap((path) => (path.includes('.') ? [] : [site.url + path]));
  const fleet = await startBrowserFleet();
  return { site, fleet, ...(await fleet.crawl({ urls, depth: 0, ...request })) };
}

describe('scrolling', () => {
  test('goes on until nothing new comes, and keeps the rows that a list drops', async () => {
    const { pages, by } = await renderAll({
      '/observer':
        app(`show(about(0) + '<div style="height:3000px"></div><div id="mid"></div><div style="height:3000px"></div>');
        new IntersectionObserver(([seen]) => { if (seen.isIntersecting) mid.innerHTML = about(1); }).observe(mid);`),
      '/feed': app(`show('<div id="feed">' + about(0) + '</div><div style="height:2000px"></div>'); let n = 1, busy;
        addEventListener('scroll', async () => {
          if (busy || n > 5 || scrollY + innerHeight < document.body.scrollHeight - 50) return;
          busy = true; await text('/a.txt'); add('#feed', '<div style="height:900px">' + about(n++) + '</div>'); busy = false;
        });`),
      '/rows':
        app(`show('<div id="box" style="height:400px;overflow:auto"><div id="rows" style="height:3000px;box-sizing:border-box"></div></div>');
        (box.onscroll = () => {
          const first = Math.floor(box.scrollTop / 100);
          rows.style.paddingTop = first * 100 + 'px';
          rows.innerHTML = [0, 1, 2, 3, 4].filter((n) => first + n < 30).map((n) => '<div style="height:100px">' + about(first + n) + '</div>').join('');
        })();`),
      '/a.txt': delayed(plain(''), 100),
    });
    expect([marks(pages['/observer']), marks(pages['/feed']), marks(pages['/rows'])]).toEqual([
      '0 1',
      range(6),
      range(30),
    ]);
    expect(Object.values(by('truncated'))).toEqual([false, false, false]);
  });

  test('a page without end is cut short, and its record says so', async () => {
    const code = `show('<div id="feed"></div><button id="more">Load more</button>'); let n = 0;
      (more.onclick = () => add('#feed', about(n++)))();`;
    const { pages } = await renderAll({ '/': app(code) }, { timeoutMs: 2000 });
    expect(pages['/']).toMatchObject({
      outcome: 'ok',
      truncated: true,
      reason: expect.stringMatching(/had more to show/),
    });
    expect(marks(pages['/'])).toMatch(/^0 1 2 /);
  });
});

describe('pressing', () => {
  test('"load more", folds and tabs give all their text, once and in order', async () => {
    const { pages } = await renderAll({
      '/more':
        app(`show('<div id="list">' + about(0) + '</div><p id="count">Showing 1 of 4</p><button id="more">Show 10 more</button>'); let n = 1;
        more.onclick = async () => {
          more.textContent = 'Loading…';
          await text('/graphql.json', { method: 'POST', body: JSON.stringify({ query: 'query { items }' }) });
          add('#list', about(n++)); count.textContent = 'Showing ' + n + ' of 4'; more.textContent = 'Show 10 more';
          if (n === 4) more.remove();
        };`),
      '/accordion': app(`(window.draw = (open) => show('<h1>Questions</h1>' + about('top') + [0, 1, 2].map((n) =>
        '<section><h2><button aria-expanded="' + (n === open) + '" onclick="draw(' + n + ')">Delete sheet ' + n + '</button></h2>' + (n === open ? about(n) : '') + '</section>').join('')))()`),
      '/tabs':
        app(`show('<h1>Ways</h1><div role="tablist">' + ['Oar', 'Sail', 'Steam'].map((name) => '<button role="tab">' + name + '</button>').join('') + '</div><div role="tabpanel"></div>' + about('end'));
        const tabs = [...document.querySelectorAll('[role=tab]')];
        tabs.forEach((tab, n) => (tab.onmousedown = () => {
          for (const each of tabs) each.ariaSelected = each === tab;
          $('[role=tabpanel]').innerHTML = about(n);
        }));
        tabs[0].onmousedown();`),
      '/details': app(`show(about(0) + '<details><summary>Notes</summary></details>');
        $('details').ontoggle = async () => add('details', about(await text('/one.txt')));`),
      '/unlabelled':
        app(`show(about(0) + '<div class="faq-question" style="cursor:pointer">Why so?</div><div id="why"></div>');
        $('.faq-question').addEventListener('click', () => (why.innerHTML = about(1)));`),
      '/paged': app(`(window.draw = (n) => show('<h1>Sheets</h1>' + about(n) + '<div class="pager">Page ' + (n + 1)
        + ' of 3 <button ' + (n === 2 ? 'disabled' : '') + ' onclick="draw(' + (n + 1) + ')">Next</button></div>'))(0)`),
      '/row':
        app(`(window.draw = (open) => show('<div>' + ['Oar', 'Sail'].map((name, n) => '<button class="' + (n === open ? 'active' : '')
        + '" onclick="draw(' + n + ')">' + name + '</button>').join('') + '</div>' + about(open)))(0)`),
      '/questions': app(`(window.draw = (open) => show('<h1>Questions</h1>' + about('top') + [0, 1].map((n) =>
        '<div><button onclick="draw(' + n + ')">Where is berth ' + n + '?</button>' + (n === open ? about(n) : '') + '</div>').join('')))()`),
      '/numbered':
        app(`(window.draw = (n) => show('<h1>Sheets</h1>' + about(n) + '<div class="pagination">' + [0, 1, 2].map((each) =>
        '<button ' + (each === n ? 'disabled' : '') + ' onclick="draw(' + each + ')">' + (each + 1) + '</button>').join('') + '</div>'))(0)`),
      '/underlined':
        app(`(window.draw = (open) => show('<div>' + ['Oar', 'Sail'].map((name, n) => '<button class="border-b-2 '
        + (n === open ? 'blue' : 'grey') + '" onclick="draw(' + n + ')">' + name + '</button>').join('') + '</div>' + about(open)))(0)`),
      '/headings':
        app(`(window.draw = (open) => show('<h1>Berths</h1>' + about('top') + ['Winter', 'Summer'].map((name, n) =>
        '<div style="cursor:pointer" onclick="draw(' + n + ')"><h3>' + name + '</h3></div>' + (n === open ? about(n) : '')).join('')))()`),
      '/short':
        app(`show(about(0) + '<ul></ul><button id="more">Load more sheets from the archive</button>'); let n = 1;
        more.onclick = () => { add('ul', '<li>On mark' + n++ + '</li>'); if (n === 4) more.remove(); };`),
      '/graphql.json': plain('{}'),
      '/one.txt': plain('1'),
    });
    expect(Object.fromEntries(Object.entries(pages).map(([path, page]) => [path, marks(page)]))).toEqual({
      '/more': '0 1 2 3',
      '/accordion': 'top 0 1 2',
      '/tabs': '0 1 2 end',
      '/details': '0 1',
      '/unlabelled': '0 1',
      '/paged': '0 1 2',
      '/row': '0 1',
      '/questions': 'top 0 1',
      '/numbered': '0 1 2',
      '/underlined': '0 1',
      '/headings': 'top 0 1',
      '/short': '0 1 2 3',
    });
    expect(pages['/more']!.markdown).not.toMatch(/Showing [123]|Loading/);
    expect(pages['/tabs']!.markdown).toMatch(/Oar.*mark0.*Sail.*mark1.*Steam.*mark2/s);
  });

  test('the pages of a grid whose header stands apart make one table', async () => {
    const code = `show(about('top') + '<div><table><tbody id="rows"></tbody></table></div><button id="next" title="Next page">›</button>');
      let n = 0;
      (next.onclick = () => { rows.innerHTML = '<tr><td>' + about(n) + '</td></tr>'; next.disabled = ++n === 3; })();`;
    const { pages } = await renderAll({ '/': app(code) }, { extras: ['rawHtml'] });
    expect(marks(pages['/'])).toBe('top 0 1 2');
    expect(pages['/']!.rawHtml!.match(/<table><tbody id="rows"><tr>/g)).toHaveLength(1);
  });

  test('nothing that acts is pressed, and no write goes out as the result of a press', async () => {
    const code = `show(about(0) + '<button id="del" aria-expanded="false">Delete this item</button><button id="buy">Order</button>'
        + '<form action="/form.do"><button>Show more</button></form><button id="more">Load more</button>');
      del.onclick = buy.onclick = () => text('/pressed.do');
      const post = (path, body) => text(path, { method: 'POST', body: JSON.stringify(body) }).catch(() => {});
      more.onclick = async () => {
        more.remove();
        await Promise.all([post('/track.do', { page: 2 }), post('/x.do', { id: 7 }), post('/gql.do', { query: 'mutation M { x }' }),
          text('/put.do', { method: 'PUT' }).catch(() => {}), post('/items.json', { offset: 20 })]);
        navigator.sendBeacon('/beacon.do');
        add('main', about(1));
      };`;
    const { pages, site } = await renderAll({ '/': app(code), '/items.json': plain('') }, { followActions: true });
    expect(marks(pages['/'])).toBe('0 1');
    expect(asked(site)).toEqual(['/', '/items.json']);
  });

  test('a link that acts is never requested: not as a frame, by a press, by a script that leaves, or as a page', async () => {
    const { site, pages } = await renderAll(
      {
        '/': app(`show(about(0) + '<a href="/logout">Log out</a><a href="/items/7/delete" role="tab">Seven</a>'
            + '<iframe src="/account/logout"></iframe><link rel="prefetch" href="/logout"><img src="/items/8/delete">'
            + '<button id="more">Show all</button><button id="rest">Show older</button>');
          more.onclick = () => fetch('/items/9/delete');
          rest.onclick = () => (location = '/logout?next=/');
          document.body.insertAdjacentHTML('afterbegin', '<nav><button id="out">Sign out</button></nav>');
          out.onclick = () => fetch('/bye');`),
        '/leaving': app(`location.replace('/session/' + 'logout')`),
      },
      { depth: 2, extras: ['screenshot'] },
    );
    expect(marks(pages['/'])).toBe('0');
    expect(asked(site).sort()).toEqual(['/', '/leaving']);
  });

  test("what presses and frames ask for keeps to the host's rate", async () => {
    const code = `show(about(0) + '<iframe src="/a.html"></iframe><iframe src="/b.html"></iframe><button id="more">Load more</button>');
      more.onclick = async () => {
        more.remove();
        await Promise.all([1, 2, 3, 4].map((n) => text('/more.txt?' + n)));
        add('main', about(3));
      };`;
    const routes = { '/': app(code), '/a.html': about('1'), '/b.html': about('2'), '/more.txt': plain('') };
    const { site, pages } = await renderAll(routes, { speed: { rate: 2, concurrency: 3 } });
    expect(marks(pages['/'])).toBe('0 1 2 3');
    const times = site.requests.filter(({ path }) => path.startsWith('/more')).map(({ arrivedAt }) => arrivedAt);
    expect(times).toHaveLength(4);
    expect(times[3]! - times[0]!).toBeGreaterThan(1000);
  });

  test("a press that leads to another page gives a link, and none of that page's text", async () => {
    const code = `(onpopstate = () => show(location.pathname === '/' ? about('home') + '<button id="a">Read more</button><button id="b">Show all</button>' : about('other')))();
      onclick = ({ target }) => target.id === 'a' ? (history.pushState(null, '', '/routed'), onpopstate()) : (location = '/loaded');`;
    const site = await serve(file(app(code), 'text/html'));
    const { pages } = await (await startBrowserFleet()).crawl({ urls: [site.url] });
    expect(Object.keys(pages).sort()).toEqual(['/', '/loaded', '/routed']);
    expect([pages['/']!.outcome, marks(pages['/'])]).toEqual(['ok', 'home']);
  });
});

test('frames and closed shadow trees are read where they stand', async () => {
  const { pages, site } = await renderAll({
    '/docs/page':
      app(`show(about(0) + '<iframe src="/embed/a.html"></iframe><div id="host"></div><iframe sandbox src="/embed/b.html"></iframe>'
        + '<iframe src="/gone.html"></iframe><iframe hidden src="/embed/c.html"></iframe>' + about(4));
      host.attachShadow({ mode: 'closed' }).innerHTML = about(2);`),
    '/embed/a.html': `<div id="x"></div><script>setTimeout(() => { x.innerHTML = '${about('1')}<p>See <a href="next">the next sheet</a> for more.</p>' }, 300)</script>`,
    '/embed/b.html': about('3'),
    '/embed/c.html': about('hidden'),
  });
  expect(marks(pages['/docs/page'])).toBe('0 1 2 3 4');
  expect(pages['/docs/page']!.markdown).toContain(`${site.url}/embed/next`);
  expect(asked(site).filter((path) => path === '/embed/b.html')).toHaveLength(1);
});

test("an OpenAPI viewer gives its document's operations, and its deep links are no pages", async () => {
  const api = {
    openapi: '3.0.3',
    info: { title: 'Tides' },
    paths: { '/tides': { get: { description: 'Lists </script> them.' } } },
  };
  const viewer = `show('<div class="swagger-ui"><a href="#/default/get_tides">GET /tides</a> ${prose('v', 1)}</div>')`;
  const { pages } = await renderAll(
    {
      '/fetched': shell(`await text('/api.json'); ${viewer}`),
      '/held': shell(
        `window.ui = { specSelectors: { specJson: () => api } }; ${viewer}`,
        '<script src="/api.js"></script>',
      ),
      '/api.json': file(JSON.stringify(api), 'application/json'),
      '/api.js': script(`var api = ${JSON.stringify(api)}`),
    },
    { depth: 1 },
  );
  const markdown = '# Tides\n\n## Operations\n\n### GET /tides\n\nLists </script> them.';
  expect(Object.values(pages)).toMatchObject([1, 2].map(() => ({ outcome: 'ok', title: 'Tides', markdown })));
});

test('a screenshot is a stored PNG image of the whole page, with its pictures', async () => {
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>';
  const page = (src: string) =>
    `<body style="margin:0"><main style="height:3000px">${about('0')}<img src="${src}"></main>`;
  const { pages, fleet, site } = await renderAll(
    { '/tall': page('/a.svg'), '/bare': page('/none.svg'), '/a.svg': file(picture, 'image/svg+xml') },
    { extras: ['screenshot'] },
  );
  const { folder, name, sha256 } = pages['/tall']!.screenshot!;
  const { contentType, body } = await fleet.engine.documents.open(folder, name);
  const png = await buffer(body);
  expect([name, contentType, png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual([
    'tall.png',
    'image/png',
    'PNG',
    1280,
  ]);
  expect(png.readUInt32BE(20)).toBeGreaterThanOrEqual(3000);
  expect(sha256).not.toBe(pages['/bare']!.screenshot!.sha256);
  await expect(fleet.submit({ urls: [site.url], extras: ['screenshot'], render: 'never' })).rejects.toThrow(
    /needs a browser/,
  );
});

describe('pages that follow each other in a tab', () => {
  const PATHS = ['/a', '/b', '/c', '/d', '/e', '/f', '/g', '/h'];
  const crawlInOneTab = async (page: string, paths = PATHS) => {
    const site = await serve((request, response) =>
      (request.url!.startsWith('/api') ? plain(request.url!.slice(5)) : file(page, 'text/html'))(request, response),
    );
    const fleet = await startBrowserFleet({ GLEANER_BROWSER_SLOTS: '1' });
    return { site, ...(await fleet.crawl({ urls: paths.map((path) => site.url + path), render: 'always' })) };
  };

  test.each([
    ['plain storage', `''`],
    ['IndexedDB', `(await indexedDB.databases()).length || ''; indexedDB.open('x')`],
  ])('find nothing in storage that the last one put there, even as it ended (%s)', async (_, more) => {
    const code = `const more = ${more};
      say('[' + [localStorage.x, sessionStorage.x, name, window.x, more].join('') + ']');
      const kept = localStorage;
      const store = () => { kept.x = sessionStorage.x = window.name = window.x = 1; };
      store(); onpagehide = onunload = store; setInterval(store, 5);`;
    const { records } = await crawlInOneTab(shell(code), PATHS.slice(0, 3));
    expect(records.map(said)).toEqual(['[]', '[]', '[]']);
  });

  const routed = (draw: string) =>
    app(`text('/api/load'); const seen = [];
      (onpopstate = async () => { const word = await text('/api' + location.pathname); ${draw}; seen.push(word); })();`);
  const wordsOf = (pages) => PATHS.map((path) => marks(pages[path]));
  const OWN = PATHS.map((path) => path.slice(1));

  test("an app's router shows its pages without a new load, and no data is fetched twice", async () => {
    const { pages, site } = await crawlInOneTab(routed('show(about(word))'));
    expect(wordsOf(pages)).toEqual(OWN);
    expect(asked(site).filter((path) => path === '/api/load').length).toBeLessThanOrEqual(4);
    expect(asked(site).filter((path) => /^\/api\/.$/.test(path))).toHaveLength(PATHS.length);
  });

  test.each([
    ['lists the pages that it has shown', 'show(about(word) + seen.map(about).join(""))'],
    [
      'keeps a part of the last page on one route alone',
      `show(about(word) + (word === 'g' ? seen.slice(-1).map(about) : ''))`,
    ],
    ['is late on one route alone', `setTimeout(() => show(about(word)), word === 'g' && seen.length ? 2300 : 0)`],
  ])('no text passes to the next record in an app that %s', async (_, draw) => {
    expect(wordsOf((await crawlInOneTab(routed(draw))).pages)).toEqual(OWN);
  });
});
