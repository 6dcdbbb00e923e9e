import { folderSchema, invalidField, type Paging, storedFileSchema, validate } from '@gleaner/schema';
import { documentPath } from '@gleaner/client';
import * as z from 'zod';
import type { Api } from './api.ts';
import { attachment } from './http/attachment.ts';
import { pathOf } from './http/errors.ts';
import { batchOf, pagingQuery, queryFlag, unlessEmpty } from './http/query.ts';

const tag = 'Documents';
const fileBatchSchema = batchOf({
  files: z.array(
    storedFileSchema.extend({
      url: z.string().describe('The path that downloads the file'),
      savedAt: z.string().describe('When a crawl last found these bytes'),
    }),
  ),
});

const folderIn = (params: { folder: string }): string => validate(z.object({ folder: folderSchema }), params).folder;

export function addDocumentRoutes(api: Api): void {
  const { documents } = api.engine;
  const listFiles = async (folder: string, paging: Paging): Promise<object> => {
    const batch = await documents.list(folder, paging);
    return { ...batch, files: batch.files.map((file) => ({ ...file, url: documentPath(file.folder, file.name) })) };
  };

  api.route({
    method: 'GET',
    path: '/api/v1/documents',
    tag,
    summary: 'List the folders that hold a file',
    query: pagingQuery.extend({ folder: unlessEmpty(folderSchema).describe("Lists this folder's files instead") }),
    reply: z.union([batchOf({ folders: z.array(z.string()) }), fileBatchSchema]),
    handle: ({ query: { folder, ...paging } }) => (folder ? listFiles(folder, paging) : documents.folders(paging)),
  });
  api.route({
    method: 'GET',
    path: '/api/v1/documents/:folder',
    tag,
    summary: "List a folder's files",
    description: 'A folder that does not exist is empty. Write a `/` in its name as `%2F`.',
    query: pagingQuery,
    reply: fileBatchSchema,
    handle: ({ params, query }) => listFiles(folderIn(params), query),
  });
  api.route({
    method: 'GET',
    path: '/api/v1/documents/:folder/:name',
    tag,
    summary: 'Download a file, byte for byte as its site sent it',
    query: z.strictObject({ newest: queryFlag.optional().describe('The last file that came under this name') }),
    produces: ['application/octet-stream'],
    async handle({ params, query, reply }) {
      const { file, contentType, body } = await documents.open(folderIn(params), params.name, query);
      reply.type(contentType).headers({
        'content-length': file.size,
        'content-disposition': attachment(file.name),
        'content-security-policy': "sandbox; default-src 'none'",
        etag: `"${file.sha256}"`,
      });
      return body;
    },
  });
  api.route({
    method: 'DELETE',
    path: '/api/v1/documents/:folder/:name',
    tag,
    summary: 'Delete a file',
    status: 204,
    handle: ({ params }) => documents.delete(folderIn(params), params.name),
  });
  api.route({
    method: 'DELETE',
    path: '/api/v1/documents/:folder',
    tag,
    summary: 'Delete a folder and its files',
    status: 204,
    handle({ params, request }) {
      // A script whose variable for the name is empty must not lose the whole folder.
      if (pathOf(request).endsWith('/'))
        throw invalidField('name', 'is empty; to delete the whole folder, leave out the last slash');
      return documents.delete(folderIn(params));
    },
  });
}
