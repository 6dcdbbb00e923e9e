import all from './jest.config.js';

/** The tests that need no server, browser or build. */
const QUICK = [
  '{extraction,firecrawl,results,retry,robots,schema,search,steps,sync,urls}/test/*',
  'engine/test/starting',
  'fetcher/test/tidying',
  'mcp/test/pieces',
];

export default { ...all, testMatch: QUICK.map((pattern) => `<rootDir>/packages/${pattern}.test.ts`) };
