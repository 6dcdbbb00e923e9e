import type { IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { eventually, type Handler, serve, type SiteOptions } from '@gleaner/testing';

export interface Delivery {
  id: string;
  raw: string;
  headers: IncomingHttpHeaders;
  // oxlint-disable-next-line typescript/no-explicit-any
  body: any;
  status: number;
}

/** A webhook receiver that answers as `answer` says, and keeps what it was sent. */
export async function receive(
  answer: (delivery: Delivery) => number | Promise<number> = () => 200,
  options?: SiteOptions,
) {
  const attempts: Delivery[] = [];
  const handler: Handler = async (request, response) => {
    const raw = await text(request).catch(() => null);
    if (raw === null) return;
    const { headers } = request;
    const delivery = { id: String(headers['webhook-id']), raw, headers, body: JSON.parse(raw), status: 0 };
    attempts.push(delivery);
    delivery.status = await answer(delivery);
    response.writeHead(delivery.status).end();
  };
  const site = await serve(handler, options);
  const accepted = (): Delivery[] => attempts.filter(({ status }) => status === 200);
  const completed = (count = 1): Promise<Delivery[]> =>
    eventually(() => accepted().filter(({ body }) => body.type.endsWith('.completed')).length >= count && accepted(), {
      timeoutMs: 40_000,
    });
  return { url: `${site.url}/hook`, attempts, accepted, completed };
}
