export { answerOf } from './answers.ts';
export { type Document, documentOf, failureCodeOf, isDocument } from './document.ts';
export { eventBody } from './events.ts';
export { batchJob, crawlJob, inTheirNames, type Job, scrapeJob } from './jobs.ts';
export { mapSite } from './map.ts';
export { batchSchema, crawlSchema, mapSchema, scrapeSchema, statusQuerySchema } from './requests.ts';
export { readErrors, readStatus, type Status } from './status.ts';
export { memoOf, type View, viewOf } from './view.ts';
