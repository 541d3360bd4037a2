import type { Interaction, Link } from '../assets/interactions.ts';
import type { ItemAsset } from '../assets/model.ts';

const UNCONDITIONAL = [
  'Simple',
  'Serial',
  'Parallel',
  'DamageEntity',
  'ApplyEffect',
  'ClearEntityEffect',
  'ChangeStat',
];

/** An interaction that an item can get to. */
export interface Reached {
  readonly link: Link;
  /** The variable that it stands in for, or else the file or the button that it was found under. */
  readonly name: string;
  readonly inVariable: boolean;
  /** The interaction that lists it among its `Interactions`. */
  readonly list?: Interaction;
}

/** All that an item's variables and buttons lead to, in the order written. */
export function reach(item: ItemAsset): Reached[] {
  const found: Reached[] = [];
  const seen = new Map<string, Set<Link>>();
  const starts = (entries: ItemAsset['buttons'], inVariable: boolean): Reached[] =>
    [...entries].flatMap(([name, links]) => links.map((link) => ({ link, name, inVariable })));
  const pending = [...starts(item.variables, true), ...starts(item.buttons, false)].reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { link, inVariable } = next;
    const name = inVariable || typeof link === 'string' || link.inline ? next.name : link.id;
    const visited = seen.get(name) ?? new Set();
    if (visited.has(link)) continue;
    seen.set(name, visited.add(link));
    found.push({ ...next, name });
    if (typeof link === 'string') continue;
    const variable = link.fields.Var;
    for (const { field, to } of link.links.toReversed()) {
      const list = field === 'Interactions' ? link : undefined;
      if (field !== 'DefaultValue' || variable === undefined) pending.push({ link: to, name, inVariable, list });
      else if (!item.variables.has(variable)) pending.push({ link: to, name: variable, inVariable: true });
    }
  }
  return found;
}

/** The effects that go with a hit: those put on the target by the steps listed with it, or by those after it. */
export function effectsWith(hit: Interaction, list: Interaction | undefined): string[] {
  const steps = new Set<Link>([hit]);
  for (const { field, to } of list?.links ?? []) {
    if (field === 'Interactions' && typeof to !== 'string' && to.effect !== undefined) steps.add(to);
  }
  const effects = new Set<string>();
  for (const step of steps) {
    if (typeof step === 'string') continue;
    if (step.effect !== undefined && step.value.Entity === 'Target') effects.add(step.effect);
    for (const next of runsOn(step)) steps.add(next);
  }
  return [...effects];
}

/** The steps that are sure to follow this one. Past any other type lies a condition or another target. */
export function runsOn({ fields, links }: Interaction): Link[] {
  if (fields.Type !== undefined && !UNCONDITIONAL.includes(fields.Type)) return [];
  return links.filter(({ field }) => field === 'Next' || field === 'Interactions').map(({ to }) => to);
}
