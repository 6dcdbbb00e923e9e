export { type CrawlField, webCrawlRecord } from './crawl-record.ts';
export { isRecord, parseExact, stringifyExact } from './exact-json.ts';
