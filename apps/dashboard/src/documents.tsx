import type { VNode } from 'preact';
import { go, linkTo } from './app/address.ts';
import { client, serverLink } from './server/client.ts';
import { useAction } from './server/use-action.ts';
import { useList } from './server/use-list.ts';
import { ConfirmButton, Table } from './ui/controls.tsx';
import { bytes } from './ui/format.ts';
import { Heading } from './ui/heading.tsx';
import { Icon } from './ui/icon.tsx';
import { Awaited, Empty, Failure, ShowMore } from './ui/states.tsx';

const REFRESH_MS = 5000;

export function DocumentsView({ folder }: { folder: string | undefined }): VNode {
  return folder === undefined ? <Folders /> : <Files folder={folder} />;
}

function Folders(): VNode {
  const folders = useList(
    (paging) => client.documents.folders(paging),
    (reply) => reply.folders,
    REFRESH_MS,
  );
  return (
    <>
      <Heading title="Documents" detail="The original PDF, office and EPUB files that crawls have kept, by folder." />
      <Awaited of={folders}>
        {(names) =>
          names.length > 0 ? (
            <ul class="card rows">
              {names.map((name) => (
                <li key={name}>
                  <a class="row folder" href={linkTo(['documents', name])}>
                    <Icon name="folder" /> <strong>{name}</strong>
                  </a>
                </li>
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
      <ShowMore of={folders} />
    </>
  );
}

function Files({ folder }: { folder: string }): VNode {
  const files = useList(
    (paging) => client.documents.list(folder, paging),
    (reply) => reply.files,
    REFRESH_MS,
  );
  const { run, error } = useAction(files.reload);
  return (
    <>
      <Heading title={folder} detail={<a href={linkTo(['documents'])}>All folders</a>}>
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
            <div class="card">
              <Table label="Files" columns={['Name', '#Size', 'SHA-256', '#Delete']}>
                {all.map(({ name, size, sha256, url }) => (
                  <tr key={name}>
                    <td class="wide">
                      <a href={serverLink(url)}>{name}</a>
                    </td>
                    <td class="number">{bytes(size)}</td>
                    <td title={sha256}>
                      <code>{sha256.slice(0, 12)}</code>
                    </td>
                    <td class="number snug">
                      <ConfirmButton
                        icon="trash"
                        label={`Delete ${name}`}
                        compact
                        question="Delete this file?"
                        consequence={`${name} is deleted for good.`}
                        answer="Delete the file"
                        onConfirm={() => run(() => client.documents.delete(folder, name))}
                      />
                    </td>
                  </tr>
                ))}
              </Table>
            </div>
          ) : (
            <Empty title="This folder is empty" />
          )
        }
      </Awaited>
      <ShowMore of={files} />
    </>
  );
}
