import type { VNode } from 'preact';
import { linkTo, visitId } from '../app/address.ts';
import { useRemembered } from '../app/memory.ts';
import { client } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import { Heading } from '../ui/heading.tsx';
import { Icon } from '../ui/icon.tsx';
import { DateTime } from '../ui/marks.tsx';
import { Awaited, Empty, ShowMore } from '../ui/states.tsx';
import { isCrawlId, useOwner } from './owner.ts';

const REFRESH_MS = 15_000;
const FIRST_SHOWN = 50;

/** Named folders first, and then the crawls' own, newest first. The server lists by name, so all must be read. */
async function allFolders(): Promise<string[]> {
  const folders: string[] = [];
  for (let cursor: string | undefined; ;) {
    const batch = await client.documents.folders({ cursor, limit: 1000 });
    folders.push(...batch.folders);
    if (!batch.hasMore) return [...folders.filter((name) => !isCrawlId(name)), ...folders.filter(isCrawlId).reverse()];
    cursor = batch.cursor;
  }
}

export function Folders(): VNode {
  const folders = useLoad(allFolders, [], REFRESH_MS);
  const [shown, setShown] = useRemembered(`folders ${visitId()}`, FIRST_SHOWN);
  const hasMore = (folders.value?.length ?? 0) > shown;
  return (
    <>
      <Heading
        title="Documents"
        detail="The original documents and the screenshots that crawls have kept, by folder."
      />
      <Awaited of={folders}>
        {(names) =>
          names.length > 0 ? (
            <ul class="card rows">
              {names.slice(0, shown).map((name) => (
                <Folder key={name} name={name} />
              ))}
            </ul>
          ) : (
            <Empty title="No documents yet">
              <p>A crawl keeps the originals of the documents that it reads if "Keep original files" is on.</p>
              <a class="button" href={linkTo(['new'])}>
                Start a crawl
              </a>
            </Empty>
          )
        }
      </Awaited>
      <ShowMore of={{ showMore: hasMore ? () => setShown(shown * 2) : undefined }} />
    </>
  );
}

function Folder({ name }: { name: string }): VNode {
  const { title = '…', crawl } = useOwner(name);
  return (
    <li>
      <a class="row folder" href={linkTo(['documents', name])}>
        <Icon name="folder" />
        <span class="name">
          <strong>{title}</strong>
          {isCrawlId(name) && (
            <span class="muted">
              {crawl ? (
                <>
                  Crawled on <DateTime at={crawl.createdAt} />
                </>
              ) : title === name ? (
                'Its crawl is gone'
              ) : (
                '\u00a0'
              )}
            </span>
          )}
        </span>
      </a>
    </li>
  );
}
