/** An element of a tagged PDF's structure tree (ISO 32000-1, section 14.7), or a reference to what it draws. */
export interface StructureNode {
  role?: string;
  id?: string;
  children?: StructureNode[];
}

/** What the file says that some text is. Elements stand for their own identity. */
export interface Role {
  heading?: true;
  /** Drawn on the page, but no part of the document: a running header, for one. */
  artifact?: true;
  /** The list item that this text is in, and whether it is that item's number or bullet. */
  item?: StructureNode;
  label?: true;
  place?: { table: StructureNode; row: StructureNode; cell: StructureNode };
}

const MAX_DEPTH = 64;
const HEADING = /^H[1-6]?$/;
const isCell = ({ role }: StructureNode): boolean => role === 'TD' || role === 'TH';

function holds(node: StructureNode, wanted: (node: StructureNode) => boolean, depth = 0): boolean {
  return depth < MAX_DEPTH && !!node.children?.some((child) => wanted(child) || holds(child, wanted, depth + 1));
}

/** A table that holds sections or other tables, or has one column, only lays out the page. */
function isDataTable(table: StructureNode): boolean {
  if (holds(table, ({ role = '' }) => role === 'Table' || HEADING.test(role))) return false;
  return holds(table, ({ children = [] }) => children.filter(isCell).length > 1);
}

/**
 * The role of each piece of a page's marked content, by its id. Many programs tag paragraphs carelessly, so only what
 * the text's place cannot show is taken from the tags: tight tables, drawn bullets and headings in body type.
 */
export function readRoles(tree: StructureNode | null): Map<string, Role> {
  const roles = new Map<string, Role>();
  const walk = (node: StructureNode, outer: Role, table?: StructureNode, row?: StructureNode, depth = 0): void => {
    if (node.id) roles.set(node.id, outer);
    let role = outer;
    if (node.role === 'Table') table = isDataTable(node) ? node : undefined;
    else if (node.role === 'TR') row = node;
    else if (isCell(node) && table && row) role = { place: { table, row, cell: node } };
    else if (HEADING.test(node.role ?? '')) role = { heading: true };
    else if (node.role === 'Lbl') role = { ...outer, label: true };
    // An item without a label carries on from the page before, or is in a menu.
    else if (node.role === 'LI' && node.children?.[0]?.role === 'Lbl') role = { ...outer, item: node };
    if (depth < MAX_DEPTH) for (const child of node.children ?? []) walk(child, role, table, row, depth + 1);
  };
  if (tree) walk(tree, {});
  return roles;
}

export const sizeOf = (node: StructureNode | null): number =>
  node ? (node.children ?? []).reduce((sum, child) => sum + sizeOf(child), 1) : 0;
