import { documentPath, type ListedFile } from '@gleaner/client';
import type { VNode } from 'preact';
import { go, linkTo } from '../app/address.ts';
import { client, serverLink } from '../server/client.ts';
import { useAction } from '../server/use-action.ts';
import { useList } from '../server/use-list.ts';
import { ConfirmButton } from '../ui/controls.tsx';
import { bytes } from '../ui/format.ts';
import { Heading } from '../ui/heading.tsx';
import { Badge, DateTime } from '../ui/marks.tsx';
import { Awaited, Empty, Failure, ShowMore } from '../ui/states.tsx';
import { useOwner } from './owner.ts';

const REFRESH_MS = 5000;

/** A file whose name was taken is listed as `name~HASH.pdf`. */
const plainNameOf = ({ name }: ListedFile): string => name.replace(/~[\da-f]+(?=\.\w+$)/, '');

export function Files({ folder }: { folder: string }): VNode {
  const files = useList(
    (paging) => client.documents.list(folder, paging),
    (reply) => reply.files,
    REFRESH_MS,
  );
  const { title = 'Documents', crawl } = useOwner(folder);
  const { run, error } = useAction(files.reload);
  const detail = (
    <>
      <a href={linkTo(['documents'])}>All folders</a>
      {crawl && (
        <>
          {' · kept by '}
          <a href={linkTo(['crawls', crawl.id])}>
            the crawl of <DateTime at={crawl.createdAt} />
          </a>
        </>
      )}
    </>
  );
  return (
    <>
      <Heading title={title} detail={detail}>
        <ConfirmButton
          icon="trash"
          label="Delete folder"
          question="Delete this folder?"
          consequence="Every file in it is deleted for good."
          answer="Delete the folder"
          onConfirm={() => run(() => client.documents.delete(folder).then(() => go(linkTo(['documents']))))}
        />
      </Heading>
      <Failure error={error} />
      <Awaited of={files}>
        {(all) =>
          all.length > 0 ? (
            <ul class="card rows">
              {[...Map.groupBy(all, plainNameOf)].map(([name, versions]) => (
                <Versions
                  key={name}
                  versions={versions}
                  remove={(file) => run(() => client.documents.delete(folder, file))}
                />
              ))}
            </ul>
          ) : (
            <Empty title="This folder is empty" />
          )
        }
      </Awaited>
      <ShowMore of={files} />
    </>
  );
}

/** The files that came under one name. That name leads to the newest. */
function Versions({ versions, remove }: { versions: ListedFile[]; remove: (name: string) => void }): VNode {
  return (
    <li>
      {versions
        .toSorted((a, b) => b.savedAt.localeCompare(a.savedAt))
        .map((file, age) => {
          const plainName = plainNameOf(file);
          const label = age === 0 ? plainName : `Earlier ${plainName}`;
          const path = age === 0 ? `${documentPath(file.folder, plainName)}?newest=true` : file.url;
          return (
            <div class={age === 0 ? 'version' : 'version earlier'} key={file.sha256}>
              <div>
                <a href={serverLink(path)}>{label}</a>{' '}
                {age === 0 && versions.length > 1 && <Badge word="newest" tone="good" />}
                <p class="muted">
                  <DateTime at={file.savedAt} /> · {bytes(file.size)} ·{' '}
                  <code title={`SHA-256 ${file.sha256}`}>{file.sha256.slice(0, 12)}</code>
                </p>
              </div>
              <ConfirmButton
                icon="trash"
                label={`Delete ${age === 0 ? '' : 'earlier '}${plainName}`}
                compact
                question="Delete this file?"
                consequence={`${plainName} is deleted for good.${versions.length > 1 ? ' The others of this name stay.' : ''}`}
                answer="Delete the file"
                onConfirm={() => remove(file.name)}
              />
            </div>
          );
        })}
    </li>
  );
}
