export { describeStep, stepDescriptionSchema, STEPS } from './catalogue.ts';
export { type CrawlField, webCrawlRecord } from './crawl-record.ts';
export { isRecord, parseExact, stringifyExact } from './exact-json.ts';
export { keptRequest } from './kept-request.ts';
export type { Clock, Plan, Setup, Step } from './step.ts';
export { writeJson } from './write-json.ts';
