import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readOpenApi } from '../src/openapi/index.ts';

const YAML = `
openapi: 3.1.0
info: { title: Tides, version: 2, description: "About.\\n# Limits" }
tags: [{ name: Gauges, description: On piers. }]
paths:
  /gauges/{id}:
    parameters: [{ $ref: '#/components/parameters/Id' }]
    put:
      tags: [Gauges]
      summary: Set a gauge
      description: It is **replaced**.
      requestBody:
        content:
          application/json:
            schema:
              required: [unit]
              properties:
                unit: { type: string, enum: [m, ft], description: a | b }
                site: { properties: { name: { type: string } } }
      responses:
        200:
          description: The gauges
          content: { application/json: { schema: { type: array, items: { $ref: '#/components/schemas/Gauge' } } } }
components:
  parameters:
    Id: { name: id, in: path, required: true, description: Its number, schema: { type: integer, minimum: 1 } }
  schemas:
    Gauge: { properties: { next: { $ref: '#/components/schemas/Gauge' } } }
`;

test('each operation has its description, parameters, body and responses', async () => {
  expect((await readOpenApi(YAML))!.markdown.split('\n\n')).toEqual([
    '# Tides',
    'Version 2',
    'About.\n## Limits',
    '## Gauges',
    'On piers.',
    '### PUT /gauges/{id}',
    'Set a gauge',
    'It is **replaced**.',
    '#### Parameters',
    '| Name | In | Type | Required | Description |\n| --- | --- | --- | --- | --- |\n| `id` | path | integer | yes | Its number (minimum `1`) |',
    '#### Request body',
    '`application/json`: object',
    [
      '| Field | Type | Required | Description |',
      '| --- | --- | --- | --- |',
      '| `unit` | string | yes | a \\| b (one of `m`, `ft`) |',
      '| `site` | object |  |  |',
      '| `site.name` | string |  |  |',
    ].join('\n'),
    '#### Responses',
    '**200** The gauges',
    '`application/json`: array of `Gauge`',
    '## Schemas',
    '### Gauge',
    'Type: object',
    '| Field | Type |\n| --- | --- |\n| `next` | `Gauge` |',
  ]);
});

test("Swagger 2's bodies and types are read from where it keeps them", async () => {
  const parameters = [
    { name: 'gauge', in: 'body', description: 'The new one', schema: { $ref: '#/definitions/Gauge' } },
    { name: 'dry', in: 'query', type: 'boolean' },
  ];
  const paths = {
    '/gauges': { post: { parameters, responses: { 201: { description: 'Made', schema: { type: 'string' } } } } },
  };
  const { markdown } = (await readOpenApi(JSON.stringify({ swagger: '2.0', paths })))!;
  expect(markdown).toMatch(
    /`dry` \| query \| boolean.*Request body\n\nThe new one\n\n`Gauge`.*\*\*201\*\* Made\n\nstring/s,
  );
});

test('a text that only quotes a document is none', async () => {
  expect(await readOpenApi(`# Guide\n\nWrite this:\n\n~~~\n${YAML}~~~`)).toBeUndefined();
});

test('a document of any shape gives its operations, whatever refers to what', async () => {
  const key = fc.constantFrom(
    ...'$ref schema items properties allOf content parameters responses requestBody type enum tags examples'.split(' '),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(null, 1, true, 'text', '#/paths/~1a/get', '#/paths/%'),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(key, tie('value'), { maxKeys: 4 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(value, value, async (get, components) => {
      const api = await readOpenApi(JSON.stringify({ openapi: '3.0.0', paths: { '/a': { get } }, components }));
      expect(api!.markdown).toContain('### GET /a');
    }),
    { seed: 1, numRuns: 300 },
  );
});
