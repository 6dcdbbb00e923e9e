import { describe, expect, test } from '@jest/globals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describeStep, STEPS } from '../src/index.ts';
import { plan, translate } from './plans.ts';

const PAGE = 'https://example.com/a';
const MIB = 1024 * 1024;

type Fields = Record<string, unknown>;

/** One setting. `effect` is what a value must make of the crawl; `needs` is what makes the setting available. */
interface Setting {
  path: string;
  needs?: Fields;
  /** Left out for a setting that must be given. */
  fallback?: unknown;
  range?: [min: number, max: number, step: number];
  values?: unknown[];
  refused?: unknown[];
  effect(value: unknown): Fields;
}

const reliable = (handoff = 3): Fields => ({ 'settings.reliability': { handoff_seconds: handoff } });
const following = { 'settings.followLinks': true };
const downloading = { 'settings.downloadAttachedFiles': true, 'settings.folderName': 'case-17' };
const custom = { 'settings.scrapeSpeed': 'custom' };
const retrying = { 'settings.retryConfig': {} };
const urls = (count: number): string[] => Array.from({ length: count }, (_, index) => `${PAGE}/${index}`);
const deadline = (ms: number | null): Fields => ({
  deadlineMs: ms,
  clock: ms && { stopMs: ms, failure: expect.any(String) },
});

const LOGIN = { url: `${PAGE}/login`, username: 'ada', password: 'secret' };
// prettier-ignore
const loginAt = (path: string): Setting[] => [
  { path, fallback: null, values: [LOGIN], refused: ['ada'], effect: (login) => ({ login }) },
  ...Object.entries(LOGIN).map(([key, given]) => ({ path: `${path}.${key}`, needs: { [path]: LOGIN }, values: [given], refused: [1], effect: (value) => ({ login: { [key]: value } }) })),
  { path: `${path}.fields`, needs: { [path]: LOGIN }, fallback: {}, values: [{ realm: 'staff' }], effect: (fields) => ({ login: { fields } }) },
  { path: `${path}.origins`, needs: { [path]: LOGIN }, fallback: [], values: [[PAGE]], effect: (origins) => ({ login: { origins } }) },
];

// prettier-ignore
const TABLE: Record<string, { base: Fields; settings: Setting[] }> = {
  web_crawl: {
    base: { records: [{ url: PAGE, link: `${PAGE}/link` }] },
    settings: [
      { path: 'records', values: [[{ url: PAGE }]], refused: [{}, Array(100_001).fill(0)], effect: () => ({ urls: [PAGE], follow: false, sitemaps: false }) },
      { path: 'step_timeout_seconds', fallback: 300, range: [1, 2_592_000, 0.1], effect: (s: number) => deadline(s * 1000) },
      { path: 'settings.url_field', fallback: 'url', values: ['link'], refused: ['', 1], effect: (name) => ({ urls: [name === 'url' ? PAGE : `${PAGE}/link`] }) },
      { path: 'settings.output_field', fallback: 'crawl', values: ['page'], refused: [''], effect: () => ({ urls: [PAGE] }) },
      { path: 'settings.concurrency', fallback: 4, range: [1, 32, 1], refused: [1.5, '4'], effect: (maxConcurrency) => ({ maxConcurrency }) },
      { path: 'settings.per_host_concurrency', fallback: 2, range: [1, 8, 1], effect: (concurrency) => ({ speed: { rate: 10, concurrency } }) },
      { path: 'settings.max_chars', fallback: 50_000, range: [1, 500_000, 1], effect: (maxChars) => ({ maxChars }) },
      { path: 'settings.max_source_bytes', fallback: 2 * MIB, range: [1024, 4 * MIB, 1], effect: (bytes) => ({ maxBytes: { page: bytes, document: bytes } }) },
      { path: 'settings.timeout_seconds', fallback: 15, range: [1, 300, 0.1], values: [2.5], effect: (s: number) => ({ timeoutMs: s * 1000, pageTimeoutMs: s * 1000, deadlineMs: 300_000 }) },
      { path: 'settings.extras', fallback: [], values: [['product', 'declared', 'meta']], refused: [['links']], effect: (extras) => ({ extras }) },
      { path: 'settings.fields', fallback: null, values: [{ price: '.price' }], refused: [{ price: 1 }], effect: (fields) => ({ fields }) },
      ...loginAt('settings.login'),
      { path: 'settings.reliability', fallback: null, values: [{}], refused: [true], effect: (on) => (on ? { deadlineMs: 299_750, clock: { stopMs: 297_000, failure: null } } : deadline(300_000)) },
      { path: 'settings.reliability.handoff_seconds', needs: { 'settings.reliability': {} }, fallback: 3, range: [1, 15, 0.1], effect: (s: number) => ({ clock: { stopMs: 300_000 - s * 1000 } }) },
      { path: 'settings.reliability.cleanup_budget_seconds', needs: reliable(15), fallback: 5, range: [1, 30, 0.1], effect: (s) => ({ clock: { stopMs: 285_000, endMs: { 1: 286_000, 5: 290_000, 30: 299_750 }[s as 1] } }) },
    ],
  },
  website_mapper: {
    base: { urlVar: PAGE },
    settings: [
      { path: 'urlVar', values: [PAGE], refused: ['', 7], effect: () => ({ urls: [PAGE], content: 'none' }) },
      { path: 'maxDepth', fallback: 3, range: [1, 1001, 1], effect: (levels: number) => ({ depth: levels - 1 }) },
      { path: 'delayMs', fallback: 1000, range: [0, 1_000_000, 1], effect: (ms: number) => ({ speed: { rate: ms ? 1000 / ms : 1_000_000 } }) },
      { path: 'sameDomain', fallback: true, values: [false], refused: ['no'], effect: (same) => ({ scope: same ? 'host' : 'any' }) },
      { path: 'useSitemaps', fallback: false, values: [true], effect: (sitemaps) => ({ sitemaps }) },
      ...loginAt('login'),
      { path: 'maxPages', fallback: 10_000, range: [1, 100_000_000, 1], effect: (limit) => ({ limit }) },
      { path: 'timeout', fallback: null, range: [1, 2_592_000_000, 1], effect: deadline },
    ],
  },
  web_page_extractor: {
    base: { data: { input: { url: `${PAGE}/dynamic` } }, settings: { urls: [PAGE], responseKey: 'out' } },
    settings: [
      { path: 'data', fallback: {}, refused: [[], 'text'], effect: () => ({ urls: [PAGE] }) },
      { path: 'settings.urlMode', fallback: 'static', refused: ['list'], effect: () => ({ urls: [PAGE], scope: 'host', sitemaps: false }) },
      { path: 'settings.urls', values: [urls(1), urls(20)], refused: [[], urls(21)], effect: (list) => ({ urls: list }) },
      { path: 'settings.dynamicLink', needs: { 'settings.urlMode': 'dynamic', 'settings.urls': undefined }, values: ['${input.url}', 'input.url'], refused: [''], effect: () => ({ urls: [`${PAGE}/dynamic`] }) },
      { path: 'settings.followLinks', fallback: false, values: [true], effect: (follow) => ({ follow, depth: 0, documents: false }) },
      { path: 'settings.depth', needs: following, fallback: 0, range: [0, 10, 1], effect: (depth) => ({ depth }) },
      { path: 'settings.urlsContaining', needs: following, fallback: [], values: [['/docs/', '/blog/']], refused: [['']], effect: (include) => ({ include }) },
      { path: 'settings.processLinkedPdfs', needs: following, fallback: false, values: [true], effect: (on) => ({ attachments: on ? { pdf: 'read' } : expect.not.objectContaining({ pdf: 'read' }), files: null }) },
      { path: 'settings.processLinkedDocuments', needs: following, fallback: false, values: [true], effect: (on) => ({ attachments: on ? { pdf: 'read', docx: 'read', epub: 'read' } : expect.not.objectContaining({ epub: 'read' }), files: null }) },
      { path: 'settings.downloadAttachedFiles', fallback: false, effect: () => ({ files: null }) },
      { path: 'settings.documentDestination', needs: downloading, fallback: 'document_plugin', values: ['s3'], refused: ['disk'], effect: (to) => ({ files: { destination: to === 's3' ? 's3' : 'documents' } }) },
      { path: 'settings.folderName', needs: downloading, values: ['a', 'f'.repeat(200)], refused: ['', 'f'.repeat(201)], effect: (folder) => ({ files: { folder }, attachments: { pdf: 'keep', docx: 'keep', xlsx: 'keep', pptx: 'keep' } }) },
      { path: 'settings.scrapeSpeed', fallback: 'moderate', values: ['slow', 'fast', 'custom'], refused: ['warp'], effect: (speed) => ({ speed: speed === 'custom' ? { rate: 2, concurrency: 3 } : speed }) },
      { path: 'settings.rateLimit', needs: custom, fallback: 2, range: [0.001, 1_000_000, 0.001], effect: (rate) => ({ speed: { rate } }) },
      { path: 'settings.concurrency', needs: custom, fallback: 3, range: [1, 1000, 1], effect: (concurrency) => ({ speed: { concurrency } }) },
      { path: 'settings.responseKey', values: ['extractedContent', 'a.b'], refused: ['', 'a..b'], effect: () => ({ urls: [PAGE] }) },
      { path: 'settings.timeout', fallback: null, range: [1, 2_592_000_000, 1], effect: deadline },
      ...loginAt('settings.login'),
      { path: 'settings.retryConfig', fallback: null, values: [{}], effect: (on) => ({ retry: { maxAttempts: on ? 2 : 1 } }) },
      { path: 'settings.retryConfig.retryType', needs: retrying, fallback: 'exponential', values: ['fixed'], refused: ['linear'], effect: (type) => ({ retry: { type } }) },
      { path: 'settings.retryConfig.maxAttempts', needs: retrying, fallback: 2, range: [1, 100, 1], effect: (maxAttempts) => ({ retry: { maxAttempts } }) },
      { path: 'settings.retryConfig.backoffPeriod', needs: retrying, fallback: 1000, range: [0, 86_400_000, 1], effect: (delayMs) => ({ retry: { delayMs } }) },
      { path: 'settings.retryConfig.maxBackoffPeriod', needs: retrying, fallback: 120_000, range: [0, 86_400_000, 1], effect: (maxDelayMs) => ({ retry: { maxDelayMs } }) },
      { path: 'settings.retryConfig.backoffMultiplier', needs: retrying, fallback: 2, range: [1, 100, 0.1], effect: (multiplier) => ({ retry: { multiplier } }) },
    ],
  },
};

function withValues(base: Fields, values: Fields): Fields {
  const request = JSON.parse(JSON.stringify(base)) as Fields;
  for (const [path, value] of Object.entries(structuredClone(values))) {
    const keys = path.split('.');
    keys.slice(0, -1).reduce((object, key) => (object[key] ??= {}) as Fields, request)[keys.at(-1)!] = value;
  }
  return JSON.parse(JSON.stringify(request)) as Fields;
}

/** Every property of a JSON Schema by its dotted path, with a nullable one's own keywords brought up. */
function propertiesOf(schema: Fields, prefix = ''): [string, Fields][] {
  return Object.entries((schema['properties'] ?? {}) as Record<string, Fields>).flatMap(
    ([name, property]): [string, Fields][] => {
      const plain = { ...(property['anyOf'] as Fields[] | undefined)?.[0], ...property };
      return [[prefix + name, plain], ...propertiesOf(plain, `${prefix}${name}.`)];
    },
  );
}

const ajv = new Ajv2020({ strict: false });

describe.each(STEPS.map((step) => [step.name, step] as const))('%s', (name, step) => {
  const { base, settings } = TABLE[name]!;
  const { schema } = describeStep(step);
  const published = new Map(propertiesOf(schema));
  const accepts = ajv.compile(schema);

  test('publishes exactly the settings that are tested here, each with a title and a description', () => {
    expect([...published.keys()].filter((path) => path !== 'settings').sort()).toEqual(
      settings.map(({ path }) => path).sort(),
    );
    for (const property of published.values())
      expect(property).toMatchObject({ title: expect.any(String), description: expect.any(String) });
  });

  test('refuses an unknown key by name', () => {
    expect(() => plan(name, { ...base, depht: 1 })).toThrow(/depht: is not a known key/);
  });

  describe.each(settings)('$path', ({ path, needs, range, values = [], refused = [], ...setting }) => {
    const request = (value: unknown): Fields => withValues(base, { ...needs, [path]: value });

    if ('fallback' in setting) {
      test(`is ${JSON.stringify(setting.fallback)} unless given`, () => {
        expect(translate(name, request(undefined))).toMatchObject(setting.effect(setting.fallback));
        expect(translate(name, request(setting.fallback))).toEqual(translate(name, request(undefined)));
        expect(published.get(path)!['default']).toEqual(setting.fallback);
      });
    } else {
      test('is required', () => {
        expect(() => plan(name, request(undefined))).toThrow(`${path}: is required`);
        expect(accepts(request(undefined))).toBe(false);
      });
    }

    test('takes effect with each allowed value, and is refused by name with any other', () => {
      const [min, max, stride] = range ?? [];
      for (const value of range ? [min, max, ...values] : values) {
        expect(translate(name, request(value))).toMatchObject(setting.effect(value));
        expect(accepts(request(value))).toBe(true);
      }
      for (const value of range ? [min! - stride!, max! + stride!, ...refused] : refused) {
        expect(() => plan(name, request(value))).toThrow(path);
        expect(accepts(request(value))).toBe(false);
      }
      expect(published.get(path)).toMatchObject(range ? { minimum: min, maximum: max } : {});
    });
  });
});

test.each([
  ['dynamicLink', '${input.url}', { urlMode: 'dynamic' }],
  ['depth', 2, { followLinks: true }],
  ['urlsContaining', ['/docs/'], { followLinks: true }],
  ['processLinkedPdfs', true, { followLinks: true }],
  ['processLinkedDocuments', true, { followLinks: true }],
  ['documentDestination', 's3', { downloadAttachedFiles: true }],
  ['folderName', 'case-17', { downloadAttachedFiles: true }],
  ['rateLimit', 5, { scrapeSpeed: 'custom' }],
  ['concurrency', 5, { scrapeSpeed: 'custom' }],
])('%s is refused without the setting that it depends on, by the step and by its schema', (setting, value, when) => {
  const request = withValues(TABLE['web_page_extractor']!.base, { [`settings.${setting}`]: value });
  const { schema } = describeStep(STEPS.find(({ name }) => name === 'web_page_extractor')!);
  expect(() => plan('web_page_extractor', request)).toThrow(
    `settings.${setting}: is only available when ${Object.keys(when)[0]}`,
  );
  expect(ajv.validate(schema, request)).toBe(false);
  expect(new Map(propertiesOf(schema)).get(`settings.${setting}`)!['x-available-when']).toEqual(when);
});

test('a handoff that leaves no time to fetch is refused', () => {
  const request = { settings: { reliability: {} }, step_timeout_seconds: 3, records: [] };
  expect(() => plan('web_crawl', request)).toThrow(/step_timeout_seconds: must be more than .*handoff_seconds \(3\)/);
});
