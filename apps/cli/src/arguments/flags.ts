import { DOCUMENT_TYPES } from '@gleaner/schema';
import {
  cookies,
  duration,
  header,
  login,
  namedSelector,
  number,
  oneOf,
  pair,
  type Reader,
  size,
  words,
} from './values.ts';

export interface Flag {
  /** What the help calls its value. A flag without one is a switch. */
  value?: string;
  short?: string;
  help: string;
  /** The dotted path in the crawl request that it sets. The command itself reads a flag without one. */
  field?: string;
  read?: Reader;
  /** What a switch sets its field to, if not `true`. */
  sets?: unknown;
  /** May be repeated: lists are joined, and objects merged. */
  many?: true;
}

const commas: Reader = (text) => text.split(',').filter((part) => part.trim());
const list: Reader = (text) => [text];
const attachments: Reader = (text) =>
  Object.fromEntries(words(text).map((type) => [oneOf(...DOCUMENT_TYPES)(type), 'read']));

/** Every flag, by the heading that the help shows it under. Parsing, the request, errors and help all read this. */
// prettier-ignore
export const FLAG_GROUPS = {
  Output: {
    'out': { value: 'DIR', short: 'o', help: 'Write one .md file a page, and pages.jsonl, into this folder' },
    'json': { help: 'Print JSON, one record a line' },
    'csv': { help: 'Print CSV, one record a row, with a column for each field' },
    'format': { value: 'NAME', read: oneOf('jsonl', 'csv', 'zip', 'llms.txt', 'llms-full.txt', 'chunks.jsonl', 'sitemap.xml', 'sitemaps.zip', 'warc'), help: 'jsonl (default), csv, zip, llms.txt, llms-full.txt, chunks.jsonl, sitemap.xml, sitemaps.zip or warc' },
    'hits': { value: 'N', read: number, help: 'The most hits of a search, up to 100 (default 10)' },
    'preview': { help: 'Read a few dozen pages, and show what the crawl would take and leave out' },
    'prune': { help: "Delete the folder's own files that this crawl no longer covers" },
    'quiet': { short: 'q', help: 'Show no progress, and a summary only on failure' },
  },
  Input: {
    'input': { value: 'FILE', short: 'i', help: 'Read URLs or records from text, CSV, XLSX, JSON or JSON Lines; - is stdin' },
    'encoding': { value: 'NAME', help: "The input's encoding, if it is neither Unicode nor Windows-1252" },
    'sheet': { value: 'NAME', help: 'The sheet to read, if a workbook has URLs on several' },
    'url-field': { value: 'NAME', help: 'The field of a record that holds its URL (default url)' },
    'output-field': { value: 'NAME', help: 'The field that --json adds to each record (default crawl)' },
    'url': { value: 'URL', help: 'Resolve relative links against this URL' },
  },
  Naming: {
    'name': { value: 'TEXT', field: 'name', help: "The crawl's name. A crawl with a name or a tag stays once it is delivered" },
    'tag': { value: 'LIST', field: 'tags', read: commas, many: true, help: "The crawl's tags" },
  },
  Filters: {
    'status': { value: 'LIST', read: words, many: true, help: 'Only crawls that are queued, running, paused, completed, cancelled or failed' },
    'schedule': { value: 'ID', help: "Only this schedule's runs" },
  },
  Reach: {
    'depth': { value: 'N', field: 'depth', read: number, help: 'Link hops from a start URL (default 20); turns sitemaps off' },
    'limit': { value: 'N', field: 'limit', read: number, help: 'The most pages (default 10000)' },
    'scope': { value: 'NAME', field: 'scope', read: oneOf('path', 'host', 'domain', 'any'), help: 'path (default), host, domain or any' },
    'include': { value: 'TEXT', field: 'include', read: list, many: true, help: 'Follow only URLs that hold this text; with a * it is a glob on the path' },
    'exclude': { value: 'TEXT', field: 'exclude', read: list, many: true, help: 'Follow no URL that matches, as for --include' },
    'include-regex': { value: 'RE2', field: 'patterns.include', read: list, many: true, help: 'Follow only paths that match' },
    'exclude-regex': { value: 'RE2', field: 'patterns.exclude', read: list, many: true, help: 'Follow no path that matches' },
    'regex-on': { value: 'PART', field: 'patterns.on', read: oneOf('path', 'url'), help: 'Match those against the path (default) or the whole url' },
    'offsite': { field: 'offsite', help: 'Also read linked pages on other sites, but not their links' },
    'languages': { value: 'LIST', field: 'languages', read: words, many: true, help: 'Keep only these languages of the site, such as en,pt-BR' },
    'follow-actions': { field: 'followActions', help: 'Also request links that act, such as to log out or delete' },
    'everything': { field: 'everything', help: "Take a site's machinery too: histories, forms, feeds, listings and copies" },
    'ignore-query': { field: 'ignoreQuery', help: 'Count URLs that differ only in their query as one page' },
    'sitemaps': { field: 'sitemaps', help: 'Read sitemaps even with --depth' },
    'no-sitemaps': { field: 'sitemaps', sets: false, help: 'Follow links only' },
    'no-follow': { field: 'follow', sets: false, help: 'Follow no links; with --sitemaps, read just what those list' },
    'no-documents': { field: 'documents', sets: false, help: 'Leave linked PDF, office and EPUB files alone' },
    'documents-anywhere': { field: 'documents', sets: 'anywhere', help: 'Read linked documents on other hosts too' },
  },
  Speed: {
    'speed': { value: 'NAME', field: 'speed', read: oneOf('slow', 'moderate', 'fast'), help: 'slow, moderate (default) or fast: 0.5, 2 or 10 requests/s a host' },
    'rate': { value: 'N', field: 'speed.rate', read: number, help: 'Requests a second to one host' },
    'concurrency': { value: 'N', field: 'speed.concurrency', read: number, help: 'Requests open at once to one host' },
    'max-concurrency': { value: 'N', field: 'maxConcurrency', read: number, help: 'Pages in work at once over all hosts' },
  },
  Content: {
    'engine': { value: 'NAME', field: 'engine', read: oneOf('gleaner', 'postlight'), help: 'What finds the main content: gleaner (default) or postlight' },
    'whole-page': { field: 'wholePage', help: 'Convert the whole page, not just its main content' },
    'keep': { value: 'CSS', field: 'selectors.keep', read: list, many: true, help: 'Keep only what this selector matches' },
    'drop': { value: 'CSS', field: 'selectors.drop', read: list, many: true, help: 'Drop what this selector matches' },
    'max-chars': { value: 'N', field: 'maxChars', read: number, help: 'Cut the Markdown at this length' },
    'chunks': { field: 'chunks', sets: {}, help: 'Add chunks that follow the headings to each record' },
    'chunk-chars': { value: 'N', field: 'chunks.maxChars', read: number, help: 'The longest chunk (default 2000); implies --chunks' },
    'extras': { value: 'LIST', field: 'extras', read: words, many: true, help: 'Add html, rawHtml, comments, links, images, invalidLinks, meta, declared, product or screenshot to each record' },
    'field': { value: 'NAME=SELECTOR', field: 'fields', read: namedSelector, many: true, help: 'Add the text of the first match to each record; SELECTOR@href reads an attribute, NAME[] every match' },
  },
  Size: {
    'max-page-size': { value: 'SIZE', field: 'maxBytes.page', read: size, help: 'The largest page, after decompression (default 10MB)' },
    'max-document-size': { value: 'SIZE', field: 'maxBytes.document', read: size, help: 'The largest PDF, office or EPUB file (default 50MB)' },
  },
  Fetching: {
    'timeout': { value: 'TIME', field: 'timeoutMs', read: duration, help: 'For one fetch, such as 500ms or 2m (default 30s)' },
    'page-timeout': { value: 'TIME', field: 'pageTimeoutMs', read: duration, help: 'For one page, with its redirects and retries' },
    'deadline': { value: 'TIME', field: 'deadlineMs', read: duration, help: 'For the whole crawl' },
    'attempts': { value: 'N', field: 'retry.maxAttempts', read: number, help: 'Tries for a page, the first included (default 3)' },
    'retry-type': { value: 'NAME', field: 'retry.type', read: oneOf('exponential', 'fixed'), help: 'How the delay grows: exponential (default) or fixed' },
    'retry-delay': { value: 'TIME', field: 'retry.delayMs', read: duration, help: 'Before the second try (default 1s)' },
    'retry-max-delay': { value: 'TIME', field: 'retry.maxDelayMs', read: duration, help: 'The longest delay (default 2m)' },
    'retry-multiplier': { value: 'N', field: 'retry.multiplier', read: number, help: 'The growth of an exponential delay (default 2)' },
    'render': { value: 'WHEN', field: 'render', read: oneOf('auto', 'always', 'never'), help: 'Load pages in a browser: auto (default), always or never' },
    'render-wait': { value: 'TIME', field: 'renderWaitMs', read: duration, help: 'Extra time for a rendered page to finish' },
    'obey': { value: 'LIST', field: 'obey', read: words, many: true, help: 'Obey noindex, nofollow, search, ai-input or ai-train' },
    'header': { value: '"NAME: VALUE"', short: 'H', field: 'headers', read: header, many: true, help: "Send this header to the start URLs' origins" },
    'cookie': { value: 'NAME=VALUE', field: 'cookies', read: cookies, many: true, help: 'Send this cookie likewise' },
    'basic-auth': { value: 'USER:PASSWORD', field: 'basicAuth', read: login, help: 'Log in likewise' },
    'proxy': { value: 'URL', field: 'proxy', help: 'Fetch through this HTTP proxy' },
  },
  Login: {
    'login': { value: 'URL', field: 'login.url', help: "Log in by this page's form, with the password in GLEANER_LOGIN_PASSWORD" },
    'login-user': { value: 'NAME', field: 'login.username', help: 'The user name or e-mail address' },
    'login-field': { value: 'NAME=VALUE', field: 'login.fields', read: pair, many: true, help: 'Fill in another field of the form' },
    'login-origin': { value: 'URL', field: 'login.origins', read: list, many: true, help: 'Let the password go to this origin too' },
    'cookies': { value: 'FILE', field: 'cookieFile', help: "Start with the cookies of a browser's cookies.txt or JSON export" },
  },
  Files: {
    'keep-files': { value: 'FOLDER', field: 'files.folder', help: "Keep documents' originals in this folder of the document store" },
    'attachments': { value: 'LIST', field: 'attachments', many: true, read: attachments, help: 'Take linked files of these types, such as pdf,pptx, whatever the depth and host' },
  },
  Changes: {
    'baseline': { value: 'ID', field: 'baseline', help: 'Compare with this crawl (default: the last one into the same folder)' },
    'no-baseline': { field: 'baseline', sets: null, help: 'Compare with nothing, and fetch every page in full' },
    'accept-changes': { field: 'acceptChanges', help: 'Apply drastic changes, such as most pages vanishing, rather than hold them' },
    'diff': { field: 'diff', help: "Add a unified diff to each changed page's record" },
  },
  'Reading again': {
    'keep-responses': { field: 'keepResponses', help: 'Keep the crawl with what the site sent, for --from and a WARC export' },
    'from': { value: 'ID', field: 'from', help: "Read that crawl's kept responses and send nothing; without a URL, take its URLs and options" },
  },
  Webhook: {
    'webhook': { value: 'URL', field: 'webhook.url', help: "Post the crawl's events here" },
    'webhook-secret': { value: 'KEY', field: 'webhook.secret', help: 'Sign them with this whsec_ key (default GLEANER_WEBHOOK_SECRET)' },
    'webhook-events': { value: 'LIST', field: 'webhook.events', read: words, many: true, help: 'started, page, change or completed (default: the last three)' },
    'webhook-header': { value: '"NAME: VALUE"', field: 'webhook.headers', read: header, many: true, help: 'Send this header with them' },
  },
  Listening: {
    'host': { value: 'ADDRESS', help: 'Listen here (default GLEANER_HOST, or 127.0.0.1)' },
    'port': { value: 'N', read: number, help: 'On this port; 0 takes a free one (default GLEANER_PORT, or 3000)' },
  },
  Network: {
    'allow-network': { value: 'CIDR', read: words, many: true, help: 'Allow fetching from this private range, such as 10.0.0.0/8' },
  },
  'Plug-ins': {
    'plugin': { value: 'FILE', read: list, many: true, help: 'Load this plug-in, after those of GLEANER_PLUGINS' },
  },
  Server: {
    'server': { value: 'URL', help: 'Use a running Gleaner server' },
    'api-key': { value: 'KEY', help: 'Its bearer key (default GLEANER_API_KEY)' },
  },
} as const satisfies Record<string, Record<string, Flag>>;

type Groups = typeof FLAG_GROUPS;
export type GroupName = keyof Groups;
export type FlagName = { [Group in GroupName]: keyof Groups[Group] }[GroupName];

export const FLAGS = Object.assign({}, ...Object.values(FLAG_GROUPS)) as Record<FlagName, Flag>;

/** The flag that sets a field such as `retry.delayMs` or `headers["x y"]`; the field itself if none does. */
export function flagOfField(field: string): string {
  const valued = Object.entries(FLAGS).filter(([, flag]) => flag.value && flag.field);
  const [name, flag] =
    valued.find(([, flag]) => flag.field === field) ??
    valued.find(([, flag]) => field.startsWith(`${flag.field}.`) || field.startsWith(`${flag.field}[`)) ??
    [];
  if (!flag) return field === 'urls' ? 'the list of URLs' : field;
  const key = field.slice(flag.field!.length).replace(/^\.\d+$|^\[\d+\]$|^\.|^\[|\]$/g, '');
  return `--${name}${key && ` ${key}`}${flag.read === duration ? ' (in ms)' : flag.read === size ? ' (in bytes)' : ''}`;
}
