import * as z from 'zod';
import type { Api } from '../api.ts';
import { originOf } from './examples.ts';
import type { OpenApi } from './openapi.ts';

const tag = 'Operations';

export function addReferenceRoutes(api: Api): void {
  let document: Promise<OpenApi> | undefined;
  const describe = (): Promise<OpenApi> =>
    (document ??= import('./openapi.ts').then(({ describeApi }) => describeApi(api.routes)));

  api.route({
    method: 'GET',
    path: '/openapi.json',
    tag,
    summary: 'Read this reference as OpenAPI 3.1',
    reply: z.looseObject({}),
    handle: describe,
  });
  api.route({
    method: 'GET',
    path: '/docs',
    tag,
    summary: 'Read this reference as a page',
    produces: ['text/html'],
    async handle({ request, reply }) {
      const { renderReference } = await import('./page.ts');
      reply.type('text/html; charset=utf-8');
      return renderReference(await describe(), {
        origin: originOf(request),
        needsKey: api.engine.settings.apiKeys.length > 0,
      });
    },
  });
}
