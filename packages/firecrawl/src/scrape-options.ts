import { type CrawlRequestInput, headersSchema, integer, selectorsSchema } from '@gleaner/schema';
import * as z from 'zod';
import { labels, namedEntry, optionsObject, permission, renamed, unsupported } from './option-kinds.ts';

const EXTRAS = ['html', 'rawHtml', 'links', 'images', 'screenshot'] as const;
const FORMATS = ['markdown', ...EXTRAS, 'changeTracking'] as const;
const NO_MODEL = 'Gleaner runs no language model';

const formatSchema = namedEntry(
  FORMATS,
  optionsObject({
    type: z.enum(FORMATS),
    modes: z.array(z.literal('git-diff', `only "git-diff" is supported: ${NO_MODEL}`)).optional(),
    tag: z.string().max(200).optional(),
    fullPage: permission('A screenshot is of the whole page either way'),
    quality: integer(1, 100).optional().describe('Any is met, since a screenshot is a PNG image'),
    viewport: unsupported('a screenshot is 1280 pixels wide'),
    schema: unsupported(NO_MODEL),
    prompt: unsupported(NO_MODEL),
  }),
);

const WHOLE_PDF = 'a PDF is read whole, into one text';
const parserSchema = namedEntry(
  ['pdf', 'image'],
  optionsObject({
    type: z.enum(['pdf', 'image']),
    mode: z.enum(['auto', 'fast'], 'must be "auto" or "fast": Gleaner has no OCR').optional(),
    maxPages: unsupported(WHOLE_PDF),
    pages: unsupported(WHOLE_PDF),
    pageMarkdown: unsupported(WHOLE_PDF),
    pageMarkers: unsupported(WHOLE_PDF),
    blocks: unsupported(WHOLE_PDF),
  }),
);

/** The options that scraping and mapping share. */
export const accessShape = {
  location: optionsObject({
    country: unsupported('requests leave from where Gleaner runs, or through GLEANER_PROXY_URL'),
    languages: z
      .array(z.string().regex(/^[a-z]{1,8}(-[a-z\d]{1,8}){0,4}$/i, 'must be a language tag, such as de-DE'))
      .max(20)
      .default([])
      .describe('Sent as Accept-Language'),
  }).optional(),
  threatProtection: unsupported('Gleaner asks no outside service about URLs'),
  useMock: unsupported("it replays Firecrawl's own test data"),
  auditMetadata: unsupported('Gleaner keeps no audit trail'),
  ...labels,
};

export const retentionShape = {
  zeroDataRetention: unsupported('results are stored until they are deleted, or for GLEANER_RETENTION_DAYS'),
};

export const scrapeShape = {
  formats: z
    .array(formatSchema)
    .max(20)
    .default([])
    .describe('Each a name, or an object with the name as its `type`. Markdown alone if left out'),
  onlyMainContent: z.boolean().default(true),
  includeTags: selectorsSchema.shape.keep,
  excludeTags: selectorsSchema.shape.drop,
  headers: headersSchema.default({}),
  timeout: integer(1, 3_600_000).default(60_000).describe('For one page, in ms'),
  waitFor: integer(0, 60_000)
    .default(0)
    .describe('Above 0, the page is loaded in a browser and given this many ms more'),
  parsers: z
    .array(parserSchema)
    .refine(
      (parsers) => parsers.some(({ type }) => type === 'pdf'),
      'must hold "pdf": Gleaner gives the text of a PDF, not its bytes',
    )
    .optional()
    .describe('`image` is among the defaults of Firecrawl, and changes nothing: Gleaner has no OCR'),
  parsePDF: renamed('parsers'),
  removeBase64Images: z.literal(true, 'cannot be false: inline images are always left out').optional(),
  proxy: z.enum(['basic', 'auto'], 'must be "basic" or "auto": Gleaner does not evade bot walls').optional(),
  maxAge: z.number().min(0).optional().describe('Any age is met, since every page is fetched afresh'),
  minAge: z.literal(0, 'is not supported: Gleaner has no cache to answer from').optional(),
  storeInCache: permission('Gleaner has no cache'),
  skipTlsVerification: permission('Certificates are checked either way'),
  blockAds: permission('`onlyMainContent` leaves advertisements out'),
  fastMode: permission('A browser is used only where a page needs one'),
  mobile: unsupported('Gleaner does not pose as a phone'),
  actions: unsupported('Gleaner does not click or type in pages'),
  profile: unsupported('Gleaner keeps no browser profiles; send cookies in `headers`'),
  lockdown: unsupported('Gleaner has no cache to answer from'),
  checkPromptInjection: unsupported(NO_MODEL),
  redactPII: unsupported(NO_MODEL),
  onlyCleanContent: unsupported(NO_MODEL),
  safeMode: unsupported("it is a policy of Firecrawl's service"),
  domainTools: unsupported(NO_MODEL),
  toolDetail: z.enum(['compact', 'summary', 'full']).optional().describe('Changes nothing without `domainTools`'),
  ...accessShape,
};

export const scrapeOptionsSchema = optionsObject(scrapeShape);
export type ScrapeOptions = z.output<typeof scrapeOptionsSchema>;

export function languageHeader(location: ScrapeOptions['location']): Record<string, string> {
  return location?.languages.length ? { 'accept-language': location.languages.join(', ') } : {};
}

/** The part of a crawl request that says how each page is read. */
export function readingOf(options: ScrapeOptions): Partial<CrawlRequestInput> {
  const { formats, waitFor } = options;
  return {
    extras: ['meta', ...EXTRAS.filter((extra) => formats.some(({ type }) => type === extra))],
    diff: formats.some(({ type, modes }) => type === 'changeTracking' && Boolean(modes?.length)),
    wholePage: !options.onlyMainContent,
    selectors: { keep: options.includeTags, drop: options.excludeTags },
    headers: { ...languageHeader(options.location), ...options.headers },
    timeoutMs: options.timeout,
    render: waitFor > 0 ? 'always' : 'auto',
    renderWaitMs: waitFor,
    speed: 'fast',
  };
}
