/** A field of the WARC records that Gleaner writes, so that a reader can tell a page from what it loaded. */
export const ROLE_FIELD = 'Gleaner-Role';
