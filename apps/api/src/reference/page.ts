import { htmlEscape } from 'escape-goat';
import { type Access, examplesFor } from './examples.ts';
import { fieldsOf, fieldTable, prose, valuesOf } from './fields.ts';
import type { Content, OpenApi, Operation } from './openapi.ts';

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --shade: #8881; font: 15px/1.5 system-ui, sans-serif }
body { display: grid; grid-template-columns: 21rem minmax(0, 58rem); gap: 2rem; margin: 0 }
nav { position: sticky; top: 0; height: 100vh; box-sizing: border-box; overflow: auto; padding: 1rem; background: var(--shade) }
nav a { display: block; padding: .1rem 0; color: inherit; text-decoration: none; font-size: .85rem }
nav a:hover { text-decoration: underline }
nav h2 { margin: 1rem 0 .2rem; font-size: .95rem }
main { padding: 0 1rem 4rem }
main h2 { margin-top: 3rem }
h4 { margin: 1rem 0 .3rem }
section { border-top: 1px solid var(--line); padding-bottom: 1rem }
code, pre { font-family: ui-monospace, monospace; font-size: .9em; overflow-wrap: anywhere }
pre { padding: .8rem; overflow: auto; background: var(--shade); border-radius: 6px }
table { width: 100%; table-layout: fixed; border-collapse: collapse; font-size: .92rem }
th, td { padding: .3rem .6rem .3rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
th:last-child { width: 44% }
small { opacity: .7 }
.method { display: inline-block; min-width: 4.6em; font-size: .8em; color: light-dark(#17693a, #7ad69d) }
@media (max-width: 60rem) { body { display: block } nav { display: none } }`;

const KEY_NOTE = '<p>Before you run an example, put your key in the shell: <code>export GLEANER_API_KEY=…</code></p>';

type Entry = Operation & { method: string; path: string };

/** The OpenAPI document as one page, with no script and nothing to load. */
export function renderReference({ info, tags, paths, components }: OpenApi, access: Access): string {
  const entries = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]): Entry => ({ ...operation, method, path })),
  );
  const byTag = (render: (entry: Entry) => string): string =>
    tags
      .map(
        ({ name }) =>
          htmlEscape`<h2>${name}</h2>` +
          entries
            .filter((entry) => entry.tags[0] === name)
            .map(render)
            .join(''),
      )
      .join('');
  const schemas = Object.entries(components.schemas).map(([name, schema]) => {
    const table = fieldTable(fieldsOf(schema), name.endsWith('Request'));
    return htmlEscape`<section id="${name}"><h3>${name}</h3>` + `${table || valuesOf(schema)}</section>`;
  });
  const schemaLinks = Object.keys(components.schemas).map((name) => htmlEscape`<a href="#${name}">${name}</a>`);
  const examples = Object.entries(examplesFor(access)).map(
    ([title, command]) => htmlEscape`<p><b>${title}</b></p><pre tabindex="0">${command}</pre>`,
  );

  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Gleaner API reference</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<nav aria-label="Routes">${byTag((entry) => `<a href="#${entry.operationId}">${signature(entry)}</a>`)}
<h2>Schemas</h2>${schemaLinks.join('')}</nav>
<main><h1>Gleaner API <small>${info.version}</small></h1><p>${prose(info.description)}</p>
${access.needsKey ? KEY_NOTE : ''}${examples.join('')}
<p><a href="/openapi.json">OpenAPI document</a> · <a href="/">Dashboard</a> · <a href="/queues">Queues</a></p>
${byTag(section)}<h2>Schemas</h2>${schemas.join('')}</main></html>`;
}

function signature({ method, path }: Entry): string {
  return htmlEscape`<b class="method">${method.toUpperCase()}</b> <code>${path}</code>`;
}

function section(entry: Entry): string {
  const { operationId, summary, description, parameters, requestBody, responses } = entry;
  const inputs = (
    [
      ['query', 'Query'],
      ['header', 'Headers'],
    ] as const
  ).map(([place, title]) => {
    const fields = parameters
      .filter((parameter) => parameter.in === place)
      .map(({ name, required, description = '', schema }) => ({ name, required, schema: { ...schema, description } }));
    return fields.length > 0 ? `<h4>${title}</h4>${fieldTable(fields, true)}` : '';
  });
  const [status, { content }] = Object.entries(responses)[0]!;
  return `<section id="${operationId}"><h3>${signature(entry)}</h3><p>${prose(summary)}. ${prose(description)}</p>
${inputs.join('')}${requestBody ? body('Body', requestBody.content, true) : ''}${body(`Reply ${status}`, content, false)}</section>`;
}

function body(title: string, content: Content | undefined, input: boolean): string {
  const schema = content?.['application/json']?.schema ?? {};
  const types = Object.keys(content ?? {}).map((type) => htmlEscape`<code>${type}</code>`);
  const kind = schema.$ref ? valuesOf(schema) : types.join(', ');
  return `<h4>${title}${kind && `: ${kind}`}</h4>${fieldTable(fieldsOf(schema), input)}`;
}
