export { defaultFolder, type Layout, layoutOf, shortHash } from './names.ts';
export { OutputFolder } from './output-folder.ts';
export { saveLastCrawl } from './last-crawl.ts';
