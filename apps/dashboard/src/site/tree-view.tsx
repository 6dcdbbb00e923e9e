import { readable } from '@gleaner/schema';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { go } from '../app/address.ts';
import { count, withoutScheme } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { type Tone, toneOf, toneOfOutcome } from '../ui/marks.tsx';
import type { Facet } from './page-filter.ts';
import type { TreePlace } from './site-reader.ts';
import type { SiteTree, TreeNode, TreePage, TreeRow } from './site-tree.ts';

const ROW_PX = 30;
const SPARE_ROWS = 10;
const MAX_INDENTS = 10;

interface Props {
  tree: SiteTree;
  /** Another object whenever the tree or its filter has changed. */
  version: object;
  /** Kept up to date, so that the tree can come back as it was. */
  place: TreePlace;
  facet: Facet;
  allOpen: boolean;
  showsTitles: boolean;
  selected: string | undefined;
  linkOf: (url: string) => string;
}

/** Draws only the rows in sight. The keys are those of the tree pattern in the ARIA Authoring Practices. */
export function TreeView({ tree, version, place, facet, allOpen, showsTitles, selected, linkOf }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(place.top);
  const [chosen, setChosen] = useState(place.chosen);
  const [active, setActive] = useState(place.active);
  Object.assign(place, { top, chosen, active });
  const rows = useMemo(() => tree.rows(chosen, allOpen), [version, chosen]);
  const at = useMemo(
    () =>
      Math.max(
        rows.findIndex(({ node }) => node === active),
        0,
      ),
    [rows, active],
  );

  // A page that was opened by a link is brought into sight.
  const selectedNode = selected === undefined ? undefined : tree.find(selected);
  useLayoutEffect(() => {
    if (!selectedNode) return;
    const opened = new Map(chosen);
    for (let node = selectedNode.parent; node; node = node.parent) opened.set(node, true);
    setChosen(opened);
    setActive(selectedNode);
  }, [selectedNode]);

  // A phone hides the tree behind the page, and what is hidden loses its scroll.
  useLayoutEffect(() => void (box.current!.scrollTop = top), [selected]);

  useLayoutEffect(() => {
    const list = box.current!;
    if (!list.offsetParent || !active) return;
    const nearest = Math.min(Math.max(list.scrollTop, (at + 1) * ROW_PX - list.clientHeight), at * ROW_PX);
    const byLink = nearest !== list.scrollTop && document.activeElement !== list;
    list.scrollTop = byLink ? at * ROW_PX - list.clientHeight / 2 : nearest;
    setTop(list.scrollTop);
  }, [active, selected]);

  const setOpen = (node: TreeNode, open: boolean): void => setChosen(new Map(chosen).set(node, open));
  const activate = ({ node, open }: TreeRow): void => {
    setActive(node);
    if (open !== undefined && (!node.page || !open || node === selectedNode)) setOpen(node, !open);
    if (node.page) go(linkOf(node.page.url));
  };
  const onClick = (event: MouseEvent, row: TreeRow): void => {
    // The browser opens a row's link in another tab.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    box.current!.focus({ preventScroll: true });
    activate(row);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const row = rows[at]!;
    const screenful = Math.floor(box.current!.clientHeight / ROW_PX);
    const move = (index: number): void => setActive(rows[Math.min(Math.max(index, 0), rows.length - 1)]!.node);
    const keys: Record<string, () => unknown> = {
      ArrowDown: () => move(at + 1),
      ArrowUp: () => move(at - 1),
      PageDown: () => move(at + screenful),
      PageUp: () => move(at - screenful),
      Home: () => move(0),
      End: () => move(rows.length),
      ArrowRight: () => (row.open ? move(at + 1) : row.open === false && setOpen(row.node, true)),
      ArrowLeft: () => (row.open ? setOpen(row.node, false) : row.level > 1 && setActive(row.node.parent)),
      Enter: () => activate(row),
      ' ': () => activate(row),
    };
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && row.node.page) open(linkOf(row.node.page.url));
    const act = keys[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  };

  const first = Math.max(Math.floor(top / ROW_PX) - SPARE_ROWS, 0);
  const inSight = rows.slice(first, first + Math.ceil(Math.max(innerHeight, screen.height) / ROW_PX) + 2 * SPARE_ROWS);
  return (
    <div
      class="tree"
      id="tree"
      ref={box}
      role="tree"
      aria-label="Pages"
      tabIndex={0}
      aria-activedescendant={at >= first && at < first + inSight.length ? `row-${at}` : undefined}
      onScroll={({ currentTarget }) => currentTarget.offsetParent && setTop(currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
    >
      <div role="none" style={{ height: `${rows.length * ROW_PX}px`, paddingTop: `${first * ROW_PX}px` }}>
        {inSight.map((row, offset) => (
          <a
            key={first + offset}
            href={row.node.page && linkOf(row.node.page.url)}
            tabIndex={-1}
            draggable={false}
            id={`row-${first + offset}`}
            role="treeitem"
            class={first + offset === at ? 'active' : undefined}
            style={{ height: `${ROW_PX}px`, paddingLeft: `${Math.min(row.level - 1, MAX_INDENTS) * 14 + 4}px` }}
            title={row.node.page?.url}
            aria-level={row.level}
            aria-posinset={row.position}
            aria-setsize={row.siblings}
            aria-expanded={row.open}
            aria-selected={row.node === selectedNode}
            onClick={(event) => onClick(event, row)}
          >
            <RowContent
              row={row}
              facet={facet}
              showsTitles={showsTitles}
              onToggle={() => setOpen(row.node, !row.open)}
            />
          </a>
        ))}
      </div>
    </div>
  );
}

/** The colour of a page's dot, and a note where it is not as most pages are. */
function markOf({ outcome, status, change, held, duplicateOf }: TreePage, facet: Facet): [Tone?, string?] {
  if (facet === 'change') {
    if (held) return ['warn', `${held} (held)`];
    return change ? (change === 'unchanged' ? ['plain'] : [toneOf(change), change]) : [];
  }
  if (duplicateOf) return ['plain', 'duplicate'];
  return outcome === 'ok' ? ['good'] : [toneOfOutcome(outcome), outcome === 'http_error' ? `HTTP ${status}` : outcome];
}

type RowProps = Pick<Props, 'facet' | 'showsTitles'> & { row: TreeRow; onToggle: () => void };

function RowContent({ row, facet, showsTitles, onToggle }: RowProps): VNode {
  const { name, page, matches } = row.node;
  const [tone, note] = page ? markOf(page, facet) : [];
  const toggle = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
    onToggle();
  };
  return (
    <>
      {row.open === undefined ? (
        <span class="twisty" />
      ) : (
        <span class="twisty" onClick={toggle}>
          <Icon name="right" />
        </span>
      )}
      {tone ? <span class={`dot ${tone}`} /> : <Icon name="folder" />}
      <span class="label">{readable(row.level === 1 ? withoutScheme(name) : name)}</span>
      {showsTitles && page?.title && <span class="page-title muted">{page.title}</span>}
      {note && <span class={`note ${tone}`}>{note}</span>}
      {row.open !== undefined && <span class="pill">{count(matches)}</span>}
    </>
  );
}
