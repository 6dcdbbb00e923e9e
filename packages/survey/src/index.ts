export { explain } from './explain.ts';
export { survey } from './survey.ts';
export type { CrawlView, Linker, SeenPage } from './view.ts';
