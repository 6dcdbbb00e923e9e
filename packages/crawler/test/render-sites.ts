import { readdirSync, readFileSync } from 'node:fs';
import { file, prose, type Route } from '@gleaner/testing';
import { startFleet } from './fleet.ts';

export const BROWSER = { GLEANER_BROWSER_SLOTS: '4', GLEANER_BROWSER_AS_ROOT: 'true' };

export const startBrowserFleet = (env = {}) => startFleet({ env: { ...BROWSER, ...env } });

/** An empty page whose script may await, and call `show(html)` or `say(text)`, which adds prose around the text. */
export const shell = (script: string, markup = '') =>
  `<!doctype html><html lang="en"><head><title>App</title></head><body>
  <noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div>${markup}
  <script type="module">
    const show = (html) => { document.getElementById('root').innerHTML = '<main>' + html + '</main>'; };
    const say = (text) => show('<h1>Result</h1><p>Said: ' + text + '.</p><p>${prose('say')}</p>');
    const text = async (...request) => (await fetch(...request)).text();
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    ${script}
  </script></body></html>`;

export const said = (record: { markdown: string | null; reason: string | null } | undefined) =>
  /Said: (.*)\./.exec(record?.markdown ?? '')?.[1] ?? `nothing (${record?.reason})`;

export const script = (code: string, headers = {}) => file(code, 'text/javascript', headers);
export const plain = (text: string, headers = {}) => file(text, 'text/plain', headers);

/** One shell and one bundle for every page, whose text and links come from an API. */
export function application(pages: Record<string, string[]>): Record<string, Route> {
  const routes: Record<string, Route> = {
    '/app.css': file('main { margin: 1em }', 'text/css'),
    '/app.js':
      script(`fetch('/api' + location.pathname).then((reply) => reply.json()).then(({ title, text, links }) => {
      document.title = title;
      const items = links.map((href) => '<li><a href="' + href + '">Read on</a></li>').join('');
      root.innerHTML = '<main><h1>' + title + '</h1><p>' + text + '</p><img src="/photo.png"><ul>' + items + '</ul></main>';
    })`),
  };
  for (const [path, links] of Object.entries(pages)) {
    routes[path] = `<!doctype html><title>App</title><link rel="stylesheet" href="/app.css">
      <body><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div><script src="/app.js"></script>`;
    routes[`/api${path}`] = file(
      JSON.stringify({ title: `Page ${path}`, text: prose(path), links }),
      'application/json',
    );
  }
  return routes;
}

const read = (pid: string, name: string) => {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
};

/** The live processes whose command line names the folder: a browser, its helpers and its keeper. */
export const processesIn = (folder: string) =>
  readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => ({ pid: Number(pid), command: read(pid, 'cmdline').replaceAll('\0', ' ') }))
    .filter(({ command }) => command.includes(`${folder}/gleaner-browser-`));
