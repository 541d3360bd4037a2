import type { Loose } from '../../engine/index.ts';
import { formatFields, formatValue } from './rows.ts';

/** Puts `least` and `most` beside each mean. */
function withRanges(entry: Loose, least: Loose, most: Loose): Loose {
  if (typeof least === 'number')
    return `${formatValue(least)} to ${formatValue(most)}, on average ${formatValue(entry)}`;
  if (least === undefined) return entry;
  return Object.fromEntries(Object.entries(entry).map(([key, part]) => [key, withRanges(part, least[key], most[key])]));
}

const saysSomething = ([, value]: [string, Loose]): boolean =>
  typeof value === 'object' ? value !== null && Object.keys(value).length > 0 : value !== 0;

/** The answer of `explainAbility`: what it takes, and then each action. */
export function describeTooltip({ cost, cast, channel, cooldown, params, do: actions }: Loose): string {
  const parts = [{ cost, cast, channel, cooldown, params }, ...actions].map(({ least, most, ...entry }, index) => {
    const fields = Object.entries<Loose>(withRanges(entry, least, most));
    return formatFields(
      Object.fromEntries(fields.filter((field) => (index === 0 ? saysSomething(field) : field[1] !== null))),
    );
  });
  return parts.filter(Boolean).join('; ');
}
