import { describe, expect, test } from '@jest/globals';
import { article, paragraphs, plainPage, prose, sitePage } from './content-pages.ts';
import { extractBody } from './read-back.ts';

const FORM =
  '<form><label>Name <input></label><label>Password <input type="password"></label><button>Go</button></form>';
const BUNDLE = '<script src="/bundle.js"></script>';
const NOT_FREE = '<script type="application/ld+json">{"isAccessibleForFree":false}</script>';
const CARDS = paragraphs(3)
  .map((text, at) => `<div class="card"><h3><a href="/${at}">Story ${at}</a></h3><p>${text}</p></div>`)
  .join('');
/** What a site's template adds to every page, and no verdict may take for the page's own. */
const SIDEBAR = `<form><input type="email"><button>Join</button></form><div hidden><h2>Log in</h2>${FORM}</div>`;

const story = (length: number, end: string): string =>
  article('Sea wall moves', `${prose(length)}<div class="end">${end}</div>`);
const says = (heading: string, text: string): string => `<h1>${heading}</h1><p>${text}</p>`;

const CONTENT: Record<string, [what: string, html: string][]> = {
  paywall: [
    ['an offer to read it with a subscription', story(2, '<p>Read this and more with a digital subscription.</p>')],
    ['a paper for sale', story(2, '<p>Buy access to this paper for $39.95.</p>')],
    ['an invitation to read on, with an offer', story(2, '<h2>Want to keep reading?</h2><p>Join for $2 a month.</p>')],
    ['the same in Dutch', story(1, '<h2>Verder lezen?</h2><p>Word abonnee en lees onbeperkt.</p>')],
    [
      'a gate with a long sales pitch below it',
      story(
        1,
        `<h2>Subscribe to unlock this article</h2>${'<p>Complete digital access on any device, with analysis from our experts. Pay for a year and save a fifth.</p>'.repeat(6)}`,
      ),
    ],
    ['a gate above teasers of other stories', story(3, '<p>This article is exclusive to subscribers.</p>') + CARDS],
    ["a gate in the article's own aside", story(4, '<aside><h2>This post is for paying subscribers only</h2></aside>')],
    ["a journal's abstract", story(2, '<p>This is a preview of subscription content.</p>')],
    ['a paid preview that turns to subscribers', NOT_FREE + story(4, '<p>Already a subscriber? Log in.</p>')],
  ],
  login_required: [
    ['a password form under the name of a product', says('Welcome to Acme', 'Please enter your credentials.') + FORM],
    ['a password form in a language that has no phrases here', `<h1>Ügyfélkapu</h1>${FORM}`],
    ['a login through another site', '<h1>Sign in</h1><a href="/sso">Continue with Acme ID</a>'],
    ['a login page that also sells the account', `<h1>Login</h1>${FORM}<h2>Why join?</h2>${prose(4)}`],
    ['a demand and nothing else', says('Session expired', 'Please log in again.')],
  ],
  bot_wall: [
    ['a refusal that blames automation', says('Access denied', 'Our firewall takes your traffic for a scraper.')],
    ['a CAPTCHA that is a picture', '<form><img src="/captcha.jpg"><input name="c"><button>Go</button></form>'],
    [
      'a CAPTCHA with a word of explanation',
      `${says('Help us', 'Tick the box to carry on.')}<div class="cf-turnstile"></div>`,
    ],
  ],
  soft_404: [
    ['a broken link', says('Nothing here', 'The link may be broken, or the page may have been moved.')],
    ['a number and an apology', says('404', 'Looks like you took a wrong turn.')],
    ['a heading above teasers of other stories', `<h1>Story not found</h1>${CARDS}`],
    [
      'a heading above much advice',
      `<h1>Page not found</h1>${'<p>If you typed the address, check that it is correct, or use the search box to find what you need.</p>'.repeat(5)}`,
    ],
    ['a missing topic', says('Information', 'The requested topic does not exist.')],
    ['a Spanish sentence', says('¡Vaya!', 'No hemos podido encontrar la página que buscas.')],
  ],
  needs_javascript: [
    ['a heading above an empty box', `<h1>Products</h1><div id="grid"><div class="skeleton"></div></div>${BUNDLE}`],
    ['a table with no rows', `<table><thead><tr><th>Name<th>Price</thead><tbody id="rows"></tbody></table>${BUNDLE}`],
    ['an empty custom element', `<acme-shell></acme-shell>${BUNDLE}`],
    ['a template that is not filled in', says('{{ product.name }}', '{{ product.text }}') + BUNDLE],
    ['a sentence that asks for patience', `<p>Please wait while we load your workspace.</p>${BUNDLE}`],
    [
      'a shell with a hidden login form',
      `<section id="main"></section><div style="display: none">${FORM}</div>${BUNDLE}`,
    ],
    ['a shell with a copyright line', `<div id="app"></div><p>© 2026 Acme Inc. All rights reserved.</p>${BUNDLE}`],
  ],
  little_content: [
    ['a placeholder and a promise', says('This website is under construction', 'Please come back soon.')],
    ['a placeholder under a heading', says('Services', 'Content coming soon.')],
  ],
  ok: [
    [
      'the steps to log in',
      '<h1>Help</h1><ol><li>Open the portal.</li><li>Type your name.</li><li>Click Sign in to continue.</li></ol>',
    ],
    [
      'a table of errors',
      '<h1>Errors</h1><table><tr><td>401</td><td>Login required</td></tr><tr><td>402</td><td>Subscription required</td></tr></table>',
    ],
    [
      'advice on enabling JavaScript',
      says(
        'Enable JavaScript',
        'Some sites say that you need to enable JavaScript. Open the settings, and look for it under Privacy.',
      ),
    ],
    [
      'a short article that ends on logins',
      article('Walls', `${prose(2)}<p>Most visitors who must log in to continue simply leave.</p>`),
    ],
    ['a note on what a 404 means', says('What a 404 means', 'The server could not find the page.')],
    [
      'a whole article above an appeal',
      story(3, '<h3>Support us</h3><p>We are free for all. Subscribe for £3 a month.</p>'),
    ],
    [
      'a pointer to a report, with a sum of money',
      story(2, '<h3>Read the full report</h3><p>It puts the cost at £4m.</p>'),
    ],
    [
      'a gate that is only reported',
      story(2, '<p>Every post ended in a box that said this post is for paid subscribers.</p>'),
    ],
    [
      'the page that sells subscriptions',
      says('Subscribe', 'It is £5 a month, and you can stop at any time. Already a subscriber? Log in.'),
    ],
    [
      'a list of posts, one of them paid',
      `${CARDS}<div class="card"><h3><a href="/p">Paid</a></h3><p>This post is for paid subscribers</p></div>`,
    ],
    [
      'a list of files beside a login box',
      `<h1>Files</h1><ul><li><a href="/a">Prices</a><li><a href="/b">Catalogue</a></ul>${FORM}`,
    ],
    ['a form that opens an account', `<h1>Create an account</h1>${FORM}`],
    ["an API's page on authentication", says('Authentication', 'Authentication is required for every endpoint.')],
    ['a product whose trade price needs a login', says('Blue mug', 'Please log in to see trade prices.')],
    ['a question about CAPTCHAs', says('Why a CAPTCHA?', 'We sometimes ask you to verify you are human.')],
    ['a business that clears drains with robots', says('Drain blocked', 'Our robot finds the cause in minutes.')],
    ['a note whose video is gone', story(1, '<p>This video is no longer available.</p>')],
    [
      'a gallery with an empty lightbox',
      `<h1>Gallery</h1><img src="/a.jpg" alt="The quay"><div id="lightbox"></div>${BUNDLE}`,
    ],
    [
      'a few words beside an empty chart',
      `${says('Status', 'All systems operational')}<div id="chart"></div>${BUNDLE}`,
    ],
    ['a page about loading docks', says('Loading docks', 'Six bays, open daily') + BUNDLE],
    ['a library that needs JavaScript', says('Support', 'The library needs JavaScript 2020 or later.')],
    ['a painting without a title', says('Untitled', 'Oil on canvas, 1962.')],
  ],
};

describe.each(Object.entries(CONTENT))('%s', (outcome, pages) => {
  test.each(pages)("is the verdict on %s, both bare and in a site's template", async (_, html) => {
    const pages = [plainPage('Acme', html), sitePage('Acme', html, { sidebar: SIDEBAR })];
    const results = await Promise.all(pages.map((page) => extractBody(page)));
    expect(results.map((result) => result.outcome)).toEqual([outcome, outcome]);
  });
});

test("a vendor's sensor is a wall on a page that has nothing else, and not on an application's shell", async () => {
  const sensor = '<script src="/_Incapsula_Resource?SWJIYLWA=1"></script>';
  expect((await extractBody(plainPage('', sensor))).outcome).toBe('bot_wall');
  expect((await extractBody(plainPage('', `<div id="root"></div>${sensor}`))).outcome).toBe('needs_javascript');
});

test('a short page is ok though something outside its main part is loading', async () => {
  const html = plainPage('Hours', `<main><h1>Hours</h1><p>Mon–Fri 9–5</p></main><div>Loading comments…</div>${BUNDLE}`);
  expect((await extractBody(html)).outcome).toBe('ok');
});

test('an article that a site has put in the header of its main part is ok', async () => {
  const html = sitePage('Sea wall moves', `<aside><header><h1>Sea wall moves</h1>${prose(2)}</header></aside>`);
  expect((await extractBody(html)).outcome).toBe('ok');
});
