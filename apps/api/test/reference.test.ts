import { cleanUp, startRedis } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Validator } from '@seriousme/openapi-schema-validator';
import * as z from 'zod';
import { describeApi } from '../src/reference/openapi.ts';
import { renderReference } from '../src/reference/page.ts';
import { send } from './requests.ts';
import { startServer } from './server.ts';

let url: string;
beforeAll(async () => {
  ({ url } = await startServer((await startRedis()).url));
});
afterAll(cleanUp);

test('the OpenAPI document is valid 3.1, with the ranges and defaults that the server applies', async () => {
  const { json } = await send(`${url}/openapi.json`);
  const validator = new Validator();
  expect(await validator.validate(structuredClone(json))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');

  const request = json.components.schemas.CrawlRequest;
  expect(request).toMatchObject({ required: ['urls'], additionalProperties: false });
  expect(request.properties.limit).toMatchObject({ default: 10_000, minimum: 1 });
  const pages = json.paths['/api/v1/crawls/{id}/pages'].get;
  expect(pages.parameters[2]).toMatchObject({
    name: 'limit',
    required: false,
    schema: { type: 'integer', maximum: 1000 },
  });
  expect(JSON.stringify(pages.responses[200])).toContain('#/components/schemas/PageRecord');
  const ids = [...JSON.stringify(json).matchAll(/"operationId":"(\w+)"/g)].map(([, id]) => id);
  expect(new Set(ids).size).toBe(ids.length);
});

test('the reference page shows every route, and has no script, no outside source and no dead link', async () => {
  const { text } = await send(`${url}/docs`);
  for (const path of Object.keys((await send(`${url}/openapi.json`)).json.paths)) expect(text).toContain(path);
  expect(text).toContain('retry.maxAttempts');
  expect(text).not.toMatch(/<script|(src|href)="(https?:)?\/\//);
  for (const [, id] of text.matchAll(/href="#(\w+)"/g)) expect(text).toContain(`id="${id}"`);
});

test('a route with a recursive schema is described validly, and markup in its words stays text', async () => {
  const body = z.object({ value: z.json() });
  const document = describeApi([{ method: 'POST', path: '/a', tag: 'T', summary: '<i>', body, reply: z.json() }]);
  expect(await new Validator().validate(JSON.parse(JSON.stringify(document)))).toEqual({ valid: true });
  expect(renderReference(document, { origin: url, needsKey: false })).not.toContain('<i>');
});
