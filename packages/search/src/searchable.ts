import { isContent, type PageRecord } from '@gleaner/schema';

/** A change that is held is suspect: the text may be that of a site that is failing. */
export const isSearchable = (page: PageRecord): boolean => isContent(page) && page.markdown !== null && !page.held;
