import { InvalidArgumentError } from 'commander';
import { parse } from 'yaml';
import { splitOutside } from './words/range.ts';

export function decimal(text: string): number {
  if (!/^\s*[+-]?(\d+\.?\d*|\.\d+)\s*$/.test(text)) throw new InvalidArgumentError('Give a number such as 2 or 0.5.');
  return Number(text);
}

/** Words with commas between, or the flag given again. */
export function list(text: string, earlier: string[] = []): string[] {
  const words = splitOutside(text, ',').flatMap((word) => word.trim() || []);
  if (words.length === 0) throw new InvalidArgumentError('Give at least one name.');
  return [...earlier, ...words];
}

/** `difficulty=hard`. The value is read as it would be in a scenario. */
export function assignments(text: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const pairs = list(text).map((pair) => {
    const [, name, value] = /^([^=]+?)\s*=\s*([\w.+-][\w.+ -]*)$/.exec(pair) ?? [];
    if (name === undefined || value === undefined) throw new InvalidArgumentError('Give a name, "=" and a value.');
    return [name, parse(value)];
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}
