export const VERSION = '0.3.0';

/** Stamped on Redis state and the blob store. A change to either layout raises it and brings a migration. */
export const FORMAT_VERSION = 2;
