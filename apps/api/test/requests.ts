import { type IncomingHttpHeaders, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { createParser, type EventSourceMessage } from 'eventsource-parser';

export interface Sent {
  method?: string;
  headers?: Record<string, string>;
  /** An object is sent as JSON. */
  body?: string | Buffer | object;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
  // oxlint-disable-next-line typescript/no-explicit-any
  json: any;
}

/** Unlike fetch, this adds no header of its own and lets Host and Origin be set. */
export function send(url: string, { method, headers, body }: Sent = {}): Promise<Answer> {
  const bytes = typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body;
  const options = {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
  };
  return new Promise((resolve, reject) => {
    request(url, options, (response) => {
      text(response).then((body) => {
        const json =
          response.headers['content-type']?.includes('json') && /^\{.*\}$/.test(body) ? JSON.parse(body) : null;
        resolve({ status: response.statusCode!, headers: response.headers, text: body, json });
      }, reject);
    })
      .on('error', reject)
      .end(bytes);
  });
}

/** Opens an event stream. `events` fills as they come. */
export async function listenTo(url: string, headers: Record<string, string> = {}) {
  const response = await fetch(url, { headers });
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  const read = async () => {
    for await (const piece of response.body!.pipeThrough(new TextDecoderStream())) parser.feed(piece);
    return events;
  };
  return { response, events, ended: read() };
}

/** URLs on a closed loopback port. Without a worker they stay pending until their crawl is cancelled. */
export const idleUrls = (count: number): string[] => Array.from({ length: count }, (_, n) => `http://127.0.0.1:9/${n}`);
