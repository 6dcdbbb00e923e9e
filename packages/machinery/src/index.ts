export { ClueReader } from './clues/index.ts';
export { areAlike, isExportOf, mayHaveOption, originalOf, placelessHashOf, rankOf, rivalsOf } from './copies.ts';
export { gistOf } from './gist.ts';
export { type Finding, judgePage, type Seen } from './judge-page.ts';
export { isNextPage } from './paging.ts';
export { type Pattern, patternOf, type Referrer } from './patterns.ts';
export { withoutSessions } from './sessions.ts';
export { trustsNoindex } from './signs.ts';
