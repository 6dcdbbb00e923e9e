/** `openapi: 3.1.0` or `"swagger": "2.0"`, in YAML or JSON. */
const VERSION = /(?:^\ufeff?|[{,]\s*)["']?(?:openapi["']?\s*:\s*["']?3|swagger["']?\s*:\s*["']?2)\.\d/m;
const OPERATIONS = /\b(?:paths|webhooks)["']?\s*:/;

/** Whether a text may be an OpenAPI document. It parses nothing. */
export const isOpenApi = (text: string): boolean => VERSION.test(text) && OPERATIONS.test(text);

/** In a rendered page, this stands where a viewer was, and holds the viewer's document as a JSON string. */
export const API_HOLDER = /<script type="application\/vnd\.oai\.openapi">("[^<]*")<\/script>/;
