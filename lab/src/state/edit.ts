import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';

type Path = readonly (string | number)[];
/** A value of undefined removes the key. */
export type Change = readonly [path: Path, value: unknown];

/** The same YAML with these values changed. Comments and the order of keys stay. */
export function edited(text: string, changes: readonly Change[]): string {
  const document: Document = parseDocument(text, { uniqueKeys: false, stringKeys: true, merge: true });
  for (const [path, value] of changes) apply(document, path, value);
  return document.toString({ lineWidth: 0 });
}

function apply(document: Document, path: Path, value: unknown): void {
  let parent = document.contents as YAMLMap;
  for (const [depth, step] of path.entries()) {
    writeOutMerges(document, parent);
    const key = keyIn(parent, step);
    let child: unknown = parent.get(key, true);
    // What an anchor shares is copied first, so that dressing one fighter leaves the other alone.
    if (isAlias(child)) child = document.createNode(child.resolve(document)?.toJS(document));
    else if (isNode(child) && child.anchor) unshare(document, child);
    if (depth === path.length - 1) {
      if (value === undefined) parent.delete(key);
      else parent.set(key, typeof value === 'object' ? document.createNode(value, { flow: true }) : value);
      return;
    }
    if (!isCollection(child)) {
      if (value === undefined) return;
      child = document.createNode({});
    }
    parent.set(key, child);
    parent = child as YAMLMap;
  }
}

/** Keys match whatever their letter case or namespace, as they do when the file is read. */
function keyIn(parent: YAMLMap | YAMLSeq, step: string | number): unknown {
  if (isSeq(parent) || parent.has(step)) return step;
  const bare = (key: unknown): string =>
    String(key)
      .toLowerCase()
      .replace(/^minecraft:/, '');
  return (
    parent.items.map(({ key }) => (isScalar(key) ? key.value : key)).find((key) => bare(key) === bare(step)) ?? step
  );
}

function writeOutMerges(document: Document, map: unknown): void {
  if (!isMap(map)) return;
  const own = map.items.filter(({ key }) => !(isScalar(key) && key.source === '<<'));
  if (own.length === map.items.length) return;
  const merged = Object.entries(map.toJS(document));
  map.items = own;
  for (const [key, value] of merged) if (!map.has(key)) map.set(key, document.createNode(value));
}

/** Gives each alias of this node a copy of its own. */
function unshare(document: Document, node: Node): void {
  visit(document, {
    Alias: (_key, alias) => (alias.source === node.anchor ? document.createNode(node.toJS(document)) : undefined),
  });
  node.anchor = undefined;
}
