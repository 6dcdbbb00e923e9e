import { describe, expect, test } from '@jest/globals';
import { article, plainPage, prose, sitePage } from './content-pages.ts';
import { extractBody } from './read-back.ts';

const story = (body: string, options = {}): string =>
  sitePage('Sea wall moves', article('Sea wall moves', body), options);
const notice = (heading: string, text = ''): string => plainPage(heading, `<h1>${heading}</h1><p>${text}</p>`);
const LOGIN_FORM = `<form action="/session"><label>Email <input type="email"></label>
  <label>Password <input type="password"></label><button>Continue</button><a href="/reset">Forgot your password?</a></form>`;
const NOT_FREE = '<script type="application/ld+json">{"@type":"NewsArticle","isAccessibleForFree":false}</script>';
const BUNDLE = '<script src="/bundle.js"></script>';

/** For each outcome: what the page is, its HTML, and words that the reason must hold. */
const PAGES: Record<string, [string, string, string][]> = {
  bot_wall: [
    [
      "Cloudflare's challenge",
      plainPage(
        'Just a moment...',
        '<noscript>Enable JavaScript and cookies to continue</noscript><script>window._cf_chl_opt={}</script>',
      ),
      'Cloudflare',
    ],
    [
      'a browser check with no vendor',
      plainPage('site.test', '<p>Checking your browser before accessing site.test. This may take a few seconds.</p>'),
      'Checking your browser',
    ],
    [
      'a challenge in a frame',
      plainPage('site.test', '<iframe src="https://geo.captcha-delivery.com/captcha/?c=1"></iframe>'),
      'DataDome',
    ],
    [
      'a block page with advice',
      plainPage(
        'Pardon Our Interruption',
        `<h1>Pardon Our Interruption</h1><p>Something about your browser made us think you were a bot.</p>${prose(2)}`,
      ),
      'you were a bot',
    ],
    ['a CAPTCHA alone', plainPage('Check', '<form><div class="h-captcha"></div><button>Go</button></form>'), 'CAPTCHA'],
    [
      "a check inside the site's template",
      sitePage('Hold on', '<h1>Hold on</h1><p>Please verify that you’re a human to go on.</p>'),
      'human',
    ],
    [
      'a German check',
      notice('Sicherheitsabfrage', 'Bitte bestätigen Sie, dass Sie kein Roboter sind.'),
      'kein Roboter',
    ],
    ['a Russian check', notice('Ой!', 'Подтвердите, что вы не робот.'), 'не робот'],
    ['a Chinese check', notice('请稍候', '正在验证您是否是真人。这可能需要几秒钟时间。'), '真人'],
  ],
  soft_404: [
    ['a bare notice', notice('404 Not Found'), '404 Not Found'],
    [
      "a notice inside the site's template",
      sitePage('Page not found', '<h1>Oops! That page can’t be found.</h1><p>Maybe try a search?</p>'),
      'not found',
    ],
    [
      'a sentence under a playful heading',
      sitePage('Lost at sea', '<h1>Lost at sea</h1><p>The page you were looking for doesn’t exist.</p>'),
      'looking for',
    ],
    [
      'a notice above suggestions',
      sitePage('404', `<h1>404</h1><p>Sorry, we couldn't find that page.</p><h2>Try these</h2>${prose(3)}`),
      "couldn't find",
    ],
    [
      'a withdrawn product',
      notice('Product no longer available', 'Browse the shop for others.'),
      'no longer available',
    ],
    [
      "a manual's own 404 page",
      plainPage('Tool', '<article class="md-content__inner"><h1>404 - Not found</h1></article>'),
      'Not found',
    ],
    ['a German notice', notice('Fehler 404 – Seite nicht gefunden'), 'Fehler 404'],
    ['a French notice', notice('Oups', 'La page que vous cherchez n’existe pas.'), "n'existe pas"],
    ['a Spanish notice', notice('Página no encontrada'), 'no encontrada'],
    ['a Japanese notice', notice('お探しのページは見つかりませんでした'), '見つかりません'],
  ],
  paywall: [
    [
      'a teaser and a demand',
      story(`${prose(1)}<div class="gate"><h2>Subscribe to continue reading</h2><a href="/pay">See plans</a></div>`),
      'Subscribe to continue',
    ],
    [
      'a long preview that stops',
      story(`${prose(9)}<div class="gate"><h2>This post is for paid subscribers</h2></div>`),
      'paid subscribers',
    ],
    [
      'a spent meter',
      story('<p>You’ve reached your limit of free articles. Already a subscriber? Log in.</p>'),
      'limit of free',
    ],
    ['a teaser that is declared not free', story(prose(1), { head: NOT_FREE }), 'not free'],
    [
      'an offer in a box named paywall',
      story(`${prose(1)}<div class="paywall"><p>Subscribe for £1 a week.</p></div>`),
      '£1 a week',
    ],
    [
      'a teaser that trails off under an overlay',
      story(
        '<p>The council said on Monday that the old sea wall had moved by several centimetres since the winter and that…</p><div role="dialog"><p>Subscribe to read the full story.</p></div>',
      ),
      'full story',
    ],
    ['a German gate', story(`${prose(1)}<p>Dieser Artikel ist exklusiv für Abonnenten.</p>`), 'Abonnenten'],
    ['a French gate', story(`${prose(2)}<p>La suite est réservée aux abonnés.</p>`), 'abonnés'],
    [
      'a Japanese gate',
      notice('防波堤が移動', '市は月曜日、古い防波堤が動いたと発表した。</p><p>この記事は有料会員限定です。'),
      '有料会員',
    ],
  ],
  login_required: [
    ['a login page', plainPage('Sign in', `<h1>Sign in</h1>${LOGIN_FORM}`), 'Sign in'],
    [
      "a login page inside the site's template",
      sitePage('Log in', `<h1>Log in to your account</h1>${LOGIN_FORM}`),
      'Log in',
    ],
    ['a password form with no heading', plainPage('Intranet', LOGIN_FORM), 'password form'],
    [
      'a form that asks for the name first',
      plainPage('Sign in – Acme', '<form><input type="email"><button>Next</button></form>'),
      'Sign in',
    ],
    ['a closed forum', sitePage('Forum', '<p>You must be logged in to view this topic.</p>'), 'logged in'],
    [
      'a teaser for registered readers',
      story(`${prose(2)}<div class="gate"><p>Create a free account to keep reading.</p></div>`),
      'free account',
    ],
    ['a German login', plainPage('Anmelden', `<h1>Anmelden</h1>${LOGIN_FORM}`), 'Anmelden'],
    ['a Spanish demand', notice('Foro', 'Debes iniciar sesión para ver este contenido.'), 'iniciar sesión'],
    ['a Chinese demand', notice('论坛', '本帖内容登录后才能查看。'), '登录后'],
  ],
  needs_javascript: [
    ['an empty mount point', plainPage('App', `<div id="root"></div>${BUNDLE}`), '#root'],
    [
      'a shell with a notice',
      plainPage(
        'App',
        `<noscript>You need to enable JavaScript to run this app.</noscript><div id="x"></div>${BUNDLE}`,
      ),
      'enable JavaScript',
    ],
    ['a spinner', plainPage('App', `<div id="view">Loading…</div>${BUNDLE}`), 'Loading'],
    ['a template around an empty mount point', sitePage('Shop', '<div id="app"></div>'), 'empty'],
    ['a page that a script writes', plainPage('App', '<div></div><script>document.write("text")</script>'), 'no text'],
    ['an Angular shell', plainPage('App', `<h1>Portal</h1><app-root></app-root>${BUNDLE}`), 'app-root'],
    [
      'a German notice',
      plainPage('App', '<noscript><p>Bitte aktivieren Sie JavaScript in Ihrem Browser.</p></noscript>'),
      'aktivieren',
    ],
    ['a Japanese notice', plainPage('App', '<noscript>JavaScriptを有効にしてください。</noscript>'), '有効'],
  ],
  little_content: [
    ['an empty page', plainPage('Nothing', ''), 'no text'],
    ['a picture alone', plainPage('Photo', '<img src="/a.jpg">'), 'no text'],
    [
      'menus around nothing',
      plainPage('Site', '<nav><a href="/">Home</a></nav><main></main><footer>© Site</footer>'),
      'menus',
    ],
    ['a placeholder', notice('Coming soon!'), 'Coming soon'],
    ['a stray mark', plainPage('', '<p>x</p>'), '"x"'],
  ],
};

describe.each(Object.entries(PAGES))('%s', (outcome, pages) => {
  test.each(pages)('is the verdict on %s, with the evidence', async (_, html, evidence) => {
    expect(await extractBody(html)).toMatchObject({ outcome, reason: expect.stringContaining(evidence) });
  });
});

test('a walled page keeps the text that it had', async () => {
  const { outcome, markdown } = await extractBody(story(`${prose(1)}<p>Subscribe to continue reading.</p>`));
  expect(outcome).toBe('paywall');
  expect(markdown).toContain('the old sea wall had moved');
});

test('the verdict is the same when the whole page is asked for', async () => {
  const html = sitePage('Page not found', '<h1>Page not found</h1>');
  expect((await extractBody(html, { wholePage: true })).outcome).toBe('soft_404');
});

test.each([
  [
    'an article about paywalls',
    sitePage(
      'Paywalls',
      article('Why paywalls fail', `${prose(5)}<p>Readers who meet “Subscribe to continue reading” mostly leave.</p>`),
    ),
  ],
  [
    'an article that shows a gate in a quotation',
    story(`${prose(2)}<blockquote>This article is for subscribers only.</blockquote>`),
  ],
  [
    'an article that names a gate early on',
    story(`<p>Subscribe to continue reading: four words that readers hate.</p>${prose(8)}`),
  ],
  ['a whole article that is declared not free', story(prose(8), { head: NOT_FREE })],
  ['a whole article with a hidden gate', story(`${prose(8)}<div hidden><p>Subscribe to continue reading.</p></div>`)],
  [
    'an article with a newsletter box',
    story(`${prose(2)}<p>Subscribe to our newsletter to get more stories like this.</p>`),
  ],
  ['a short article beside an offer', story(prose(1), { sidebar: '<p>Subscribe to read the full archive.</p>' })],
  ['an article beside a login box', story(prose(4), { sidebar: `<h2>Log in</h2>${LOGIN_FORM}` })],
  [
    'a short note beside a login box',
    plainPage('Hours', `<h1>Hours</h1><p>We open at nine.</p><div class="side">${LOGIN_FORM}</div>`),
  ],
  ['an article that needs a login to comment', story(`${prose(2)}<p>You must be logged in to post a comment.</p>`)],
  [
    'help on logging in',
    notice('How to sign in', 'Open the app, choose your school, and type the code from your letter.'),
  ],
  ['an article about 404 errors', sitePage('404 Not Found', article('404 Not Found', prose(4)))],
  ['a short page on fixing 404s', notice('How to fix a page not found error', 'Check the link, then add a redirect.')],
  ['page number 404 of a site', notice('Page 404', 'Some text.')],
  ['an item that is called 404', notice('404', 'The Peugeot saloon.')],
  ['an article about CAPTCHAs', story(`<p>Sites ask you to verify you are human more and more.</p>${prose(4)}`)],
  [
    'a contact form with a CAPTCHA',
    plainPage(
      'Contact',
      '<h1>Contact</h1><form><textarea></textarea><p>Please confirm you are not a robot.</p><div class="g-recaptcha"></div></form>',
    ),
  ],
  [
    "a page with Cloudflare's passive script",
    plainPage(
      'Hours',
      '<p>We open at nine.</p><script src="/cdn-cgi/challenge-platform/scripts/jsd/main.js"></script>',
    ),
  ],
  [
    'a short page whose comments need JavaScript',
    plainPage(
      'Note',
      `<h1>Note</h1><p>We open at nine.</p><noscript>Please enable JavaScript to view the comments.</noscript>${BUNDLE}`,
    ),
  ],
  [
    'an application rendered on the server',
    plainPage('App', `<div id="root"><h1>Prices</h1><p>Tea costs £2</p></div>${BUNDLE}`),
  ],
  [
    'a forum that keeps its posts in noscript',
    plainPage('Topic', `<div id="app"></div><noscript>${prose(3)}</noscript>${BUNDLE}`),
  ],
  ['a note from a page builder', plainPage('Note', `<div class="elementor-widget"><p>We open at nine.</p></div>`)],
  ['a heading alone', plainPage('A', '<h1>A</h1>')],
  ['a list of links', '<ul><li><a href="/a">a</a></li><li><a href="/b">b</a></li></ul>'],
  ['one sentence in Chinese', '<p>今天休息。</p>'],
])('%s is ok', async (_, html) => {
  expect(await extractBody(html)).toMatchObject({ outcome: 'ok', reason: null });
});

test.each([
  [403, 'bot_wall', PAGES['bot_wall']![0]![1]],
  [503, 'bot_wall', PAGES['bot_wall']![1]![1]],
  [429, 'bot_wall', notice('Sorry', 'Our systems have detected unusual traffic from your computer network.')],
  [403, 'bot_wall', notice('Access Denied', 'Reference #18.2d351ab8.1557333295.a4e16ab')],
  [401, 'login_required', PAGES['login_required']![0]![1]],
  [403, 'paywall', PAGES['paywall']![0]![1]],
  [402, 'paywall', notice('Payment Required')],
  [403, 'http_error', notice('403 Forbidden', 'nginx')],
  [429, 'http_error', notice('Too Many Requests', 'Try again in a minute.')],
  [503, 'http_error', notice('Down for maintenance', 'We will be back at noon.')],
  [404, 'http_error', notice('Page not found')],
])('a page served with %i can be told to be %s', async (status, outcome, html) => {
  expect((await extractBody(html, {}, { status })).outcome).toBe(outcome);
});
