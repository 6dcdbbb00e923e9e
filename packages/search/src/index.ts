export { CrawlIndexes, type CrawlLog, type LogState } from './crawl-indexes.ts';
