// Posts each stored original to a document system, as a multipart form. Crawl with --keep-files, or `files`.
const { FILES_ENDPOINT, FILES_TOKEN } = process.env;
if (!FILES_ENDPOINT) throw new Error('set FILES_ENDPOINT to the URL that takes the files');

const TIMEOUT_MS = 120_000;

export default {
  name: 'post-files',
  version: '1',
  timeoutMs: TIMEOUT_MS,
  async original({ url, bytes, file, record }) {
    const body = new FormData();
    body.set('source', url);
    body.set('folder', file.folder);
    body.set('file', new Blob([bytes], { type: record.contentType ?? '' }), file.name);
    // A page may be read more than once, so the receiver gets a key to drop repeats by.
    const headers = { 'idempotency-key': file.sha256, ...(FILES_TOKEN && { authorization: `Bearer ${FILES_TOKEN}` }) };
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(FILES_ENDPOINT, { method: 'POST', headers, body, signal, redirect: 'error' });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`the document system answered ${response.status}`);
  },
};
