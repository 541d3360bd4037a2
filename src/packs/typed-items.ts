// Items that are spelt out where an id would stand, in the way that the setting `typedItems` says.
import { describeUnknown, type ItemDef, type Loose, type Rules, ScatheError } from '../engine/index.ts';
import { typedItemReader } from './java/made/typed.ts';
import { quote } from './problems/index.ts';

type Reader = (text: string, id: string) => ItemDef<Loose>;

/** By game. They need its pack reader, which a server that only has its rules should not have to load. */
const READERS: ReadonlyMap<string, (rules: Rules) => Reader> = new Map([['java', typedItemReader]]);

/** A fault in a typed item. `offset` is where in its text. */
export class TypedItemError extends ScatheError {
  readonly text: string;
  readonly offset: number;
  readonly fault: string;

  constructor(text: string, offset: number, fault: string) {
    super(`${quote(text)}, at character ${offset + 1}: ${fault}`);
    this.text = text;
    this.offset = offset;
    this.fault = fault;
  }
}

function readerOf(rules: Rules): Reader {
  const { typedItems } = rules.settings;
  if (typedItems === null) throw new ScatheError('these rules take an item by its id alone.');
  if (typeof typedItems === 'function') return (text) => typedItems(text, rules);
  const reader = READERS.get(typedItems);
  if (reader) return reader(rules);
  throw new ScatheError(describeUnknown('way to type items', typedItems, READERS.keys()), ['settings', 'typedItems']);
}

/**
 * Rules that also have these items, each spelt out: under the java rules, as after `/give`. In a list, an item's text
 * is its id. Throws a `ScatheError` that says where a fault is.
 */
export function withItems<Of extends Rules<Loose>>(
  rules: Of,
  items: readonly string[] | Readonly<Record<string, string>>,
): Of {
  const read = readerOf(rules);
  const entries = Array.isArray(items)
    ? items.filter((text) => !rules.items.has(text)).map((text) => [text, text])
    : Object.entries(items);
  if (entries.length === 0) return rules;
  const defs = entries.map(([id, text]) => {
    if (typeof text !== 'string') throw new ScatheError('an item has to be text, such as "stick[max_damage=9]".', [id]);
    try {
      return [id, read(text, id)];
    } catch (error) {
      if (!(error instanceof ScatheError)) throw error;
      throw new TypedItemError(text, typeof error.path[0] === 'number' ? error.path[0] : 0, error.message);
    }
  });
  return rules.withPack({ name: 'items', content: () => ({ items: Object.fromEntries(defs) }) }) as Of;
}
