import { nodesOf } from './syntax.mjs';

/** The names that a file exports and whose values are final once it has loaded. */
export function constantExports({ nodes }) {
  const changing = new Set();
  for (const target of nodes.map(targetOf)) {
    if (!target || target.type === 'MemberExpression') continue;
    for (const { name } of nodesOf(target)) changing.add(name);
  }
  const exported = nodes.filter(({ type, local }) => type === 'ExportSpecifier' && !changing.has(local.name));
  return new Set(exported.map((specifier) => specifier.exported.name));
}

/** What the node may change. An import counts, since its own file may change it. */
function targetOf(node) {
  if (['AssignmentExpression', 'ForInStatement', 'ForOfStatement'].includes(node.type)) return node.left;
  if (node.type === 'UpdateExpression') return node.argument;
  return /^Import\w*Specifier$/.test(node.type) ? node.local : undefined;
}

/**
 * In CommonJS, esbuild reads an import through two getters at every use. One that is final can be read once, into a
 * constant. `constantsOf` maps an import's path to its `constantExports`. Gives the edits to a file.
 */
export function constantImports({ nodes }, constantsOf) {
  const declarations = nodes.filter(
    ({ type, source }) => type === 'ImportDeclaration' && constantsOf.has(source.value),
  );
  return declarations.map(({ start, end, source, specifiers }) => {
    const isConstant = ({ imported }) => constantsOf.get(source.value).has(imported.name);
    const constant = specifiers.filter(isConstant).map(({ imported, local }) => `${imported.name}:${local.name}`);
    const live = specifiers
      .filter((each) => !isConstant(each))
      .map((each) => `${each.imported.name} as ${each.local.name}`);
    const liveImport = live.length > 0 ? `import{${live.join()}}from${source.raw};` : '';
    return { start, end, text: `const{${constant.join()}}=require(${source.raw});${liveImport}` };
  });
}
