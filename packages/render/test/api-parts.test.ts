import { expect, test } from '@jest/globals';
import { joinApiParts } from '../src/api-parts.ts';

async function join(paths: object, files: Record<string, string>) {
  const asked: string[] = [];
  const root = JSON.stringify({ openapi: '3.0.3', paths });
  const text = await joinApiParts(root, new URL('https://site.test/api/root.json'), async ({ pathname }) => {
    asked.push(pathname);
    return files[pathname];
  });
  return { ...JSON.parse(text), asked };
}

test('operations are written in place, and a schema that holds itself keeps its name', async () => {
  const { paths, components, asked } = await join(
    { '/tides': { $ref: 'paths/tides.yaml' }, '/gone': { $ref: 'gone.yaml' } },
    {
      '/api/paths/tides.yaml': `get: { schema: { $ref: '../all.yaml#/Tide' }, parameters: [{ $ref: '../root.json#/x' }] }`,
      '/api/all.yaml': `Tide: { properties: { next: { $ref: '#/Tide' } } }`,
    },
  );
  const tide = { $ref: '#/components/schemas/Tide' };
  expect(paths).toEqual({
    '/tides': { get: { schema: tide, parameters: [{ $ref: '#/x' }] } },
    '/gone': { $ref: 'gone.yaml' },
  });
  expect(components.schemas).toEqual({ Tide: { properties: { next: tide } } });
  expect(asked.sort()).toEqual(['/api/all.yaml', '/api/gone.yaml', '/api/paths/tides.yaml']);
});

test('files that refer to each other without end come to an end', async () => {
  const { asked } = await join({ '/a': { $ref: 'a.json' } }, { '/api/a.json': '{"x":{"$ref":"a.json"}}' });
  expect(asked).toEqual(['/api/a.json']);
});
