import type { Call } from './call.ts';
import { FLAG_GROUPS, type FlagName, type GroupName } from './flags.ts';

/** Resolves to the exit status. */
export type Run = (call: Call) => Promise<number>;

export interface Command {
  /** As the help shows them. `…` allows many, and brackets allow none. */
  operands: string;
  summary: string;
  details?: string;
  flags: FlagName[];
  /** Flags that set something in other commands and are filters in this one, with their help. */
  filters?: Partial<Record<FlagName, string>>;
  load: () => Promise<Run>;
}

const groups = (...names: GroupName[]): FlagName[] =>
  names.flatMap((name) => Object.keys(FLAG_GROUPS[name]) as FlagName[]);

const FETCHING = groups(
  'Naming',
  'Reading again',
  'Speed',
  'Size',
  'Fetching',
  'Login',
  'Webhook',
  'Network',
  'Plug-ins',
  'Server',
);
const MANAGING: FlagName[] = ['json', ...groups('Server')];

const roles = async (): Promise<Run> => (await import('../commands/roles.ts')).runRoles;
const crawling = async (): Promise<Run> => (await import('../commands/crawl.ts')).crawl;
const inspecting = (name: 'status' | 'pause' | 'cancel' | 'accept' | 'remove') => async (): Promise<Run> =>
  (await import('../commands/manage.ts'))[name];
const continuing = async (): Promise<Run> => (await import('../commands/resume.ts')).resume;

const table = {
  crawl: {
    operands: 'URL…',
    summary: 'Follow links and extract every page',
    details:
      'Writes a folder named after the start URL, unless --out, --json or --csv is given. Repeated into the same folder,\n' +
      'it rewrites only the pages that changed, and deletes the files of those that were removed.',
    flags: [
      'out',
      'json',
      'csv',
      'quiet',
      'preview',
      'prune',
      ...groups('Reach', 'Content', 'Files', 'Changes'),
      ...FETCHING,
    ],
    load: crawling,
  },
  map: {
    operands: 'URL…',
    summary: "Find a site's pages, without extracting them",
    details: 'Prints the URLs that answered 2xx, one a line. The rest go to stderr.',
    flags: ['json', 'quiet', ...groups('Reach'), ...FETCHING],
    load: crawling,
  },
  scrape: {
    operands: '[URL…]',
    summary: 'Extract just these URLs, or those of --input FILE',
    details: 'Prints Markdown in the order of the input. A single URL is fetched at --speed fast.',
    flags: [
      'out',
      'json',
      'csv',
      'quiet',
      'input',
      'encoding',
      'sheet',
      'url-field',
      'output-field',
      ...groups('Content'),
      'keep-files',
      ...FETCHING,
    ],
    load: async () => (await import('../commands/scrape.ts')).scrape,
  },
  extract: {
    operands: 'FILE…',
    summary: 'Extract files on disk, without Redis or a network',
    details: 'Takes HTML, PDF, office, EPUB, text and WARC files, gzipped or not, folders of them, and - for stdin.',
    flags: ['out', 'json', 'csv', 'quiet', 'url', ...groups('Content', 'Size', 'Plug-ins')],
    load: async () => (await import('../commands/extract.ts')).extract,
  },
  serve: {
    operands: '',
    summary: 'Run the API, a worker and the scheduler in one process',
    flags: groups('Listening', 'Network', 'Plug-ins'),
    load: roles,
  },
  api: { operands: '', summary: "Run a fleet's API", flags: groups('Listening', 'Network'), load: roles },
  worker: { operands: '', summary: "Run one of a fleet's workers", flags: groups('Network', 'Plug-ins'), load: roles },
  scheduler: { operands: '', summary: "Run a fleet's scheduler", flags: groups('Network'), load: roles },
  list: {
    operands: '',
    summary: 'List crawls, newest first',
    flags: [...groups('Naming', 'Filters'), 'host', ...MANAGING],
    filters: {
      name: 'Only crawls of this name, in any letter case; * stands for any text',
      tag: 'Only crawls with all of these tags',
      host: 'Only crawls that start on this host, or on a subdomain of it',
    },
    load: async () => (await import('../commands/list.ts')).list,
  },
  status: { operands: 'ID', summary: "Show a crawl's progress", flags: MANAGING, load: inspecting('status') },
  pause: { operands: 'ID', summary: 'Pause a crawl', flags: MANAGING, load: inspecting('pause') },
  resume: {
    operands: 'ID',
    summary: 'Go on with a paused or interrupted crawl',
    details: 'A crawl that a command started is delivered whole, to where it was going or else to --out or --json.',
    flags: ['out', 'quiet', 'allow-network', 'plugin', ...MANAGING],
    load: continuing,
  },
  cancel: {
    operands: 'ID',
    summary: 'End a crawl, and keep what it has read',
    flags: MANAGING,
    load: inspecting('cancel'),
  },
  retry: {
    operands: 'ID',
    summary: 'Try again the pages that a crawl could not read',
    flags: ['out', 'quiet', 'allow-network', 'plugin', ...MANAGING],
    load: continuing,
  },
  accept: {
    operands: 'ID',
    summary: 'Apply the changes that a crawl holds',
    flags: MANAGING,
    load: inspecting('accept'),
  },
  export: {
    operands: 'DIR|ID',
    summary: "Print the pages of an output folder or a crawl, or write a crawl's to a folder",
    flags: ['out', 'format', ...MANAGING],
    load: async () => (await import('../commands/export.ts')).exportCrawl,
  },
  search: {
    operands: 'DIR|ID WORDS…',
    summary: 'Find passages in an output folder or a crawl',
    details: 'Takes a question, words or identifiers. The first search builds an index. A folder needs no Redis.',
    flags: ['hits', ...MANAGING],
    load: async () => (await import('../commands/search.ts')).search,
  },
  why: {
    operands: 'DIR|ID URL',
    summary: 'Say why a URL is or is not in a crawl',
    details: 'Shows the way to it, or the rule that left it out and the page that links to it.',
    flags: MANAGING,
    load: async () => (await import('../commands/why.ts')).why,
  },
  delete: {
    operands: 'ID',
    summary: 'Delete a crawl and its pages',
    flags: groups('Server'),
    load: inspecting('remove'),
  },
  mcp: {
    operands: '[DIR|ID…]',
    summary: 'Serve the Model Context Protocol on stdio',
    details: 'Opens these output folders and crawls for the model to search and read.',
    flags: groups('Login', 'Network', 'Plug-ins', 'Server'),
    load: async () => (await import('../commands/mcp.ts')).runMcp,
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof table;
export const COMMANDS: Record<CommandName, Command> = table;

export const isCommand = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name);
