import { Document, isCollection, isMap, isSeq } from 'yaml';

/** One call to a line, with the save last, since nobody reads it. */
export function toYaml({ restore, ...rest }: { restore?: unknown }): string {
  const document = new Document({ ...rest, restore }, { aliasDuplicateObjects: false });
  const inOneLine = (node: unknown): void => {
    if (isCollection(node)) node.flow = true;
  };
  const script = document.get('script');
  for (const line of isSeq(script) ? script.items : []) {
    const args = isMap(line) ? line.items[0]?.value : undefined;
    if (isMap(line) && line.has('expect') && isMap(args)) for (const { value } of args.items) inOneLine(value);
    else inOneLine(args);
  }
  inOneLine(document.get('restore'));
  return document.toString({ lineWidth: 0 });
}
