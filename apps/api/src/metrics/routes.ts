import type { Api } from '../api.ts';
import type { Metrics, RequestTally } from './metrics.ts';

const CONTENT_TYPE = 'text/plain; version=0.0.4; charset=utf-8';

export function addMetricsRoute(api: Api): void {
  const requests = new Map<string, RequestTally>();
  api.app.addHook('onResponse', async ({ routeOptions }, { statusCode: status, elapsedTime }) => {
    // The route's pattern, never the path: callers must not be able to add series.
    const route = routeOptions.url
      ? `${String(routeOptions.method).replace(/.*,.*/, '*')} ${routeOptions.url}`
      : 'none';
    const tally = requests.get(`${route} ${status}`) ?? { route, status, count: 0, seconds: 0 };
    tally.count++;
    tally.seconds += elapsedTime / 1000;
    requests.set(`${route} ${status}`, tally);
  });

  let metrics: Promise<Metrics> | undefined;
  api.route({
    method: 'GET',
    path: '/metrics',
    tag: 'Operations',
    summary: "Read the fleet's metrics, for Prometheus",
    produces: ['text/plain'],
    async handle({ reply }) {
      metrics ??= import('./metrics.ts').then(({ Metrics }) => new Metrics(api.engine, requests));
      const text = await (await metrics).read();
      reply.type(CONTENT_TYPE);
      return text;
    },
  });
}
