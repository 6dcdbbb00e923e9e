import type { Schedule, SecretPlace } from '@gleaner/schedules';
import { hasCode } from '@gleaner/schema';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { go, linkTo, visitId } from '../app/address.ts';
import { draftOf, readDraft, type Values } from '../forms/draft.ts';
import { fieldsOf, type JsonSchema } from '../forms/fields.ts';
import { SchemaForm, type Section } from '../forms/schema-form.tsx';
import { useLoad } from '../server/use-load.ts';
import { requestLike } from '../start/again.ts';
import { CRAWL_EXAMPLES, CRAWL_LABELS, crawlSections, loadSchemas, startUrlErrors } from '../start/crawl-request.ts';
import { CopyNotice } from '../start/start-view.tsx';
import { Heading } from '../ui/heading.tsx';
import { Awaited, Notice } from '../ui/states.tsx';
import { KeptSecrets } from './kept-secrets.tsx';
import { cronInWords, schedules } from './service.ts';

const underRequest = (byPath: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(byPath).map(([path, text]) => [`request.${path}`, text]));

const LABELS = { timezone: 'Time zone', ...underRequest({ ...CRAWL_LABELS, name: 'Name of each run' }) };

/** Edits the schedule `id`, or makes a new one, from the crawl `like` if that is given. */
export function ScheduleForm({ id, like }: { id?: string; like?: string | undefined }): VNode {
  const start = async (): Promise<Values> => {
    if (id) return schedules.get(id);
    const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    // Kept responses never change, so a schedule reads the site.
    return { cron: '0 3 * * *', timezone, request: like && { ...(await requestLike(like)), from: null } };
  };
  const loaded = useLoad(() => Promise.all([loadSchemas(), start()]), [id, like]);
  return (
    <div class="narrow">
      <Heading title={id ? 'Edit schedule' : 'New schedule'} />
      {like && <CopyNotice id={like} />}
      <Awaited of={loaded}>
        {([{ schedule }, given]) => (
          <Form key={given['revision']} schema={schedule} given={given} id={id} reload={loaded.reload} />
        )}
      </Awaited>
    </div>
  );
}

interface FormProps {
  schema: JsonSchema;
  given: Values;
  id: string | undefined;
  reload: () => void;
}

function Form({ schema, given, id, reload }: FormProps): VNode {
  const revision = given['revision'] as number | undefined;
  const [outdated, setOutdated] = useState(false);
  const fields = fieldsOf(schema, LABELS);
  const initial = draftOf(fields, given);
  const [removed, setRemoved] = useState<SecretPlace[]>([]);
  const timing: Section = {
    fields: fields.filter(({ key }) => key !== 'request'),
    footer: ({ cron = '' }) => <p role="status">{cronInWords(cron) ?? '\u00a0'}</p>,
  };

  const save = async ({ request, ...rest }: Values): Promise<void> => {
    // A request that is sent replaces the stored one, whose start URLs may be spelt otherwise than they are shown.
    const untouched = JSON.stringify(request) === JSON.stringify(readDraft(fields, initial).values['request']);
    const edit = { request: untouched ? undefined : request, removeSecrets: removed.length > 0 ? removed : undefined };
    try {
      const saved = id
        ? await schedules.update(id, { name: null, timezone: 'UTC', ...rest, ...edit, revision })
        : await schedules.create({ ...rest, request });
      go(linkTo(['schedules', saved.id]));
    } catch (error) {
      if (!id || !hasCode(error, 'conflict')) throw error;
      setOutdated(true);
    }
  };
  return (
    <>
      {id && <KeptSecrets schedule={given as Schedule} removed={removed} onChange={setRemoved} />}
      <SchemaForm
        fields={fields}
        sections={[timing, ...crawlSections(fields.find(({ key }) => key === 'request')!.fields)]}
        memory={`${visitId()} ${revision}`}
        check={({ request }) => startUrlErrors((request as Values)['urls'], 'request.urls')}
        initial={initial}
        examples={underRequest(CRAWL_EXAMPLES)}
        action="Save schedule"
        onSubmit={save}
      >
        {() => outdated && <Conflict reload={reload} />}
      </SchemaForm>
    </>
  );
}

function Conflict({ reload }: { reload: () => void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current!.focus(), []);
  return (
    <div class="padded">
      <Notice tone="bad">
        Nothing was saved: this schedule was changed elsewhere since you opened it. Loading that version drops your
        edits.
        <div class="actions">
          <button type="button" class="button" ref={button} onClick={reload}>
            Load the newer version
          </button>
        </div>
      </Notice>
    </div>
  );
}
