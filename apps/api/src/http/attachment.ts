import contentDisposition from 'content-disposition';

/** The Content-Disposition of a download. Clients that know no `filename*` get the name in ASCII. */
export const attachment = (name: string): string =>
  contentDisposition(name, { fallback: name.replace(/[^ -~]/g, '_') });
