/** Every node of a tree that acorn has parsed. */
export function nodesOf(root) {
  const nodes = [root];
  for (const node of nodes) {
    for (const value of Object.values(node)) {
      if (value?.type) nodes.push(value);
      else if (Array.isArray(value)) for (const child of value) if (child) nodes.push(child);
    }
  }
  return nodes;
}

/** Each edit puts its `text` between its `start` and `end`. They may not overlap. */
export function edited(code, edits) {
  const inOrder = edits.toSorted((a, b) => a.start - b.start);
  const parts = inOrder.map(({ start, text }, index) => code.slice(inOrder[index - 1]?.end ?? 0, start) + text);
  return parts.join('') + code.slice(inOrder.at(-1)?.end ?? 0);
}
