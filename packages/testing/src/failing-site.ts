import { type Handler, html, redirect, status } from './handlers.ts';

let served = 0;

const loginPage: Handler = html(
  '<title>Portal</title><main><h1>Portal</h1><p>Use your staff card to go on. Ask the help desk on the third floor if you have lost yours.</p></main>',
);

/** The ways in which a whole site fails while it seems to answer. Each takes the place of all of a site's routes. */
export const SITE_FAILURES = {
  'answers 404 everywhere': status(404),
  'shows a maintenance page': (request, response) =>
    html(
      `<title>Back soon</title><main><h1>Page ${request.url}</h1><p>We are making the site better, and ${request.url} is resting for a while. Please come back in an hour. Reference ${++served}af${Date.now()}.</p></main>`,
    )(request, response),
  "shows a web server's default page": html(
    '<title>It works</title><h1>It works</h1><p>The web server is installed and running, but no content has been added to it yet.</p>',
  ),
  'redirects for good to a 503 page': (request, response) =>
    (request.url === '/down' ? status(503) : redirect('/down', 301))(request, response),
  'redirects for good to a login that looks like content': (request, response) =>
    (request.url!.startsWith('/portal') ? loginPage : redirect(`/portal?next=${request.url}`, 301))(request, response),
  'redirects for now to a login that looks like content': (request, response) =>
    (request.url === '/portal' ? loginPage : redirect('/portal', 302))(request, response),
  'answers 401 everywhere': status(401),
} satisfies Record<string, Handler>;

/** Routes that fail so on these paths, and wherever those lead. robots.txt is left alone. */
export function failingRoutes(paths: string[], failure: Handler): Record<string, Handler> {
  return Object.fromEntries([...paths, '/down', '/portal'].map((path) => [path, failure]));
}
