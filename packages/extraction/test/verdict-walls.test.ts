import { describe, expect, test } from '@jest/globals';
import { parseCrawlRequest } from '@gleaner/schema';
import { extract, type Source } from '../src/index.ts';
import { article, plainPage, prose, sitePage } from './content-pages.ts';

const options = parseCrawlRequest({ urls: [''] });
const judge = (html: string, source: Partial<Source> = {}) =>
  extract({ bytes: Buffer.from(html), url: 'https://site.test/page', contentType: 'text/html', ...source }, options);

const form = (button = 'Go') =>
  `<form><label>ID <input name="u"></label><label>PIN <input type="password"></label><button>${button}</button></form>`;
const MENU = `<ul>${Array.from({ length: 60 }, (_, n) => `<li><a href="/c/${n}">Aisle ${n}</a></li>`).join('')}</ul>`;
const TEASERS = Array.from(
  { length: 20 },
  (_, n) => `<h2><a href="/n/${n}">The harbour board meets again over gauge number ${n}</a></h2>`,
).join('');
const SCRIPT = '<script src="/bundle.js"></script>';
const STATEMENT = '<p>We use cookies to run this site and to count visits. You can change your choice at any time.</p>';
const BANNER = `<div class="notice">${STATEMENT}<button>Accept</button></div>`;
const WALL = `<main><h1>Before you read on</h1><p>We and our 140 partners use cookies to store information on your device.</p>
  <form method="post"><button>Accept all</button><button>Reject all</button></form></main>`;
const DATA =
  '<p>The harbour board and its partners measured the tides each spring, and kept the data in a ledger that the keepers copied by hand before the new survey began.</p>';
const GATE = '<div class="gate"><p>Create a free account to continue reading</p></div>';

const PAGES: Record<string, [string, string][]> = {
  login_required: [
    ["a form among a shop's menus", plainPage('Acme', `${MENU}<h1>Prihlásiť sa alebo vytvoriť účet</h1>${form()}`)],
    ['a title that says more than "login"', plainPage('Acme Customer Portal Login', form() + prose(2))],
    ['a login with much to say of the account', plainPage('Anmelden - Acme', MENU + form() + prose(7))],
    [
      'a title that repeats the button, in a language with no phrases here',
      plainPage(
        'Mewngofnodi | Acme',
        `<p>Croeso i wefan yr harbwr, lle cewch y llanw bob dydd.</p>${form('Mewngofnodi')}`,
      ),
    ],
    [
      'a form under its tabs',
      plainPage(
        'Conta',
        `<h1>Conta</h1><ul><li><a href="/n">Nova</a><li><a href="/i">Iniciar sesión</a></ul>${form()}`,
      ),
    ],
    [
      'fields with no form',
      plainPage('Acme', '<h2>Logowanie</h2><div><input><input type="password"><button>OK</button></div>'),
    ],
    ['a preview above a gate', sitePage('Tides', article('Tides', prose(2) + GATE))],
    [
      'a long text that breaks off at a gate',
      sitePage(
        'Tides',
        article('Tides', `${prose(16)}<p>And then, when the keepers came back to the quay, they saw that…</p>${GATE}`),
      ),
    ],
  ],
  consent_required: [
    ['a wall', plainPage('Your privacy choices', WALL)],
    ['a wall with scripts and links to its terms', plainPage('Acme', `${WALL}<a href="/terms">Terms</a>${SCRIPT}`)],
    ['a notice on a page with no scripts', plainPage('Tides', BANNER)],
    [
      'a wall that lists its purposes',
      plainPage(
        'Before you continue',
        `<h1>Before you continue to Acme</h1><div><p>We use cookies and data to</p><ul><li>Deliver and maintain our services</li>
        <li>Protect against spam, fraud and abuse</li></ul><p>If you accept, we will also show personalised ads.</p></div>
        <form><input type="submit" value="Reject all"><input type="submit" value="Accept all"></form>${SCRIPT}`,
      ),
    ],
    [
      'a German wall',
      plainPage(
        'Acme',
        `<h1>Willkommen!</h1><p>Wir und unsere Partner verwenden Cookies für Werbung.</p><a href="/ok">Zustimmen und weiter</a>${SCRIPT}`,
      ),
    ],
    [
      'a Japanese wall',
      plainPage('Acme', '<h1>ようこそ</h1><p>当サイトはクッキーを使用します。</p><button>同意する</button>'),
    ],
  ],
  needs_javascript: [
    ['a shell under a notice', plainPage('Tides', `<div id="app"></div>${BANNER}${SCRIPT}`)],
    [
      'a shell under a notice with no button',
      plainPage('Tides', `<div id="app"></div><div>${STATEMENT}</div>${SCRIPT}`),
    ],
    ['a shell with no empty element', plainPage('Tides', BANNER + SCRIPT)],
    [
      'a shell with a heading and a notice',
      plainPage('Tides', `<h1>Tides</h1><div id="root"></div>${BANNER}${SCRIPT}`),
    ],
    [
      'a shell under a named banner',
      plainPage('Tides', `<div id="app"></div><div class="cookie-banner">${BANNER}</div>${SCRIPT}`),
    ],
    [
      'a shell under a long notice',
      plainPage('Tides', `<div id="app"></div><div>${STATEMENT.repeat(25)}<button>OK</button></div>${SCRIPT}`),
    ],
    [
      'an introduction above content that is loading',
      plainPage(
        'Fees',
        `<h1>Fees</h1><p>These are the fees of the harbour for the coming year, as the board set them at its meeting in the spring.</p><div id="app">Loading…</div>${SCRIPT}`,
      ),
    ],
  ],
  ok: [
    ['a whole article above a gate', sitePage('Tides', article('Tides', prose(16) + GATE))],
    ['a home page that opens with a login box', plainPage('Acme', `<h3>Login</h3>${form('Login')}${TEASERS}`)],
    [
      'a note after a login box',
      plainPage('Acme', `<h3>Login</h3>${form('Login')}<h2>Hours</h2><p>We open at nine.</p>`),
    ],
    [
      'a note before a login box',
      plainPage('Acme', `<h1>Hours</h1><p>We open at nine.</p><h3>Login</h3>${form('Login')}`),
    ],
    ['a product beside a login box', plainPage('Mug', `<h1>Mug</h1><p>£4</p>${form('Login')}`)],
    [
      'a thread about logins under a login box',
      plainPage('Login page is slow', `${form('Login')}<h1>Slow since Monday</h1>${prose(2)}`),
    ],
    [
      'a tutorial with a sample form',
      plainPage('How to make a login form', `<h1>How to make a login form</h1>${prose(2)}${form('Login')}`),
    ],
    ['a note under a cookie notice', plainPage('Hours', `<h1>Hours</h1><p>We open at nine.</p>${BANNER}${SCRIPT}`)],
    [
      'a note and a notice side by side',
      plainPage('Hours', `<h1>Hours</h1><p>We open at nine.</p>${STATEMENT}<button>OK</button>`),
    ],
    ['a note after a notice', plainPage('Hours', `${BANNER}<h1>Hours</h1><p>We open at nine.</p>`)],
    [
      'a gallery under a notice',
      plainPage('Quay', `<h1>Quay</h1><img src="/a.jpg" alt="Dawn"><img src="/b.jpg" alt="Dusk">${BANNER}`),
    ],
    ['a list of links under a notice', plainPage('Aisles', `<main><h1>Aisles</h1>${MENU}</main>${BANNER}`)],
    [
      'a note after a notice with no button',
      plainPage('Status', `${STATEMENT}<h2>Status</h2><p>All is well</p>${SCRIPT}`),
    ],
    ['a cookie policy', plainPage('Cookie policy', `<h1>Cookie policy</h1>${STATEMENT.repeat(3)}${BANNER}`)],
    ['a short page on privacy', plainPage('Privacy', `<main><h1>Privacy</h1>${STATEMENT}</main>${SCRIPT}`)],
    ['a text about data above a notice', plainPage('Tides', `<div id="app">${DATA.repeat(3)}</div>${BANNER}${SCRIPT}`)],
    ['a text about data above a bare notice', plainPage('Tides', `${DATA.repeat(3)}${STATEMENT}<button>OK</button>`)],
    [
      'advice on privacy under a notice',
      plainPage(
        'Guard your privacy',
        `<h1>Guard your privacy</h1>${DATA}<p>Clear out old cookies each month.</p>${BANNER}`,
      ),
    ],
    ['a recipe', plainPage('Crust', '<h1>Crust</h1><p>Use twelve cookies and some butter.</p>')],
    ['an article under a notice', sitePage('Tides', article('Tides', prose(4)) + BANNER)],
  ],
};

describe.each(Object.entries(PAGES))('%s', (outcome, pages) => {
  test.each(pages)('%s', async (_, html) => {
    expect(await judge(html)).toMatchObject({ outcome });
  });
});

test('a URL can name a login form that its page does not', async () => {
  const html = plainPage('Acme', prose(3) + form());
  expect((await judge(html, { url: 'https://site.test/users/sign_in?next=/' })).outcome).toBe('login_required');
  expect((await judge(html, { url: 'https://site.test/login/help?from=/login' })).outcome).toBe('ok');
});

test('a shell that shows only its notice in a browser too asks for consent', async () => {
  const html = plainPage('Tides', `<div id="app"></div>${BANNER}${SCRIPT}`);
  const { outcome, reason } = await judge(html, { rendered: true });
  expect(outcome).toBe('consent_required');
  expect(reason).toContain('We use cookies');
});

test('a wall explains a 403, and a banner does not', async () => {
  expect((await judge(plainPage('Acme', WALL), { status: 403 })).outcome).toBe('consent_required');
  expect((await judge(plainPage('Acme', BANNER), { status: 403 })).outcome).toBe('http_error');
});
