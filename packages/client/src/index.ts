export type {
  Activity,
  ChangeBatch,
  Crawl,
  CrawlBatch,
  CrawlRequestInput,
  CrawlService,
  Hit,
  Explanation,
  Outcome,
  PageBatch,
  PageQuery,
  PageRecord,
  Paging,
  SearchOptions,
  SearchResult,
  StoredFile,
  Survey,
  WorkerReport,
} from '@gleaner/schema';
export { GleanerError } from '@gleaner/schema/errors';
export { GleanerClient } from './client.ts';
export { documentPath, type Documents, type ListedFile } from './documents.ts';
export { ApiError, type Problem } from './problem.ts';
export { type ClientOptions, Transport } from './transport.ts';
