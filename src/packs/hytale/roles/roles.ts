import * as v from 'valibot';
import { limits } from '../../../engine/index.ts';
import { type Locate, validate } from '../../problems/index.ts';
import type { AssetReader } from '../assets/asset-reader.ts';
import { isObject, valueAt, within } from '../assets/document.ts';
import type { Interactions, Link } from '../assets/interactions.ts';
import type { AssetFile, Origin } from '../assets/scan.ts';
import { amount, liveEntries } from '../schemas/building-blocks.ts';
import { attacksOf, combatConfig, type WrittenAttack } from './attacks.ts';
import { NotComputed } from './expression.ts';
import { lineageOf } from './lineage.ts';
import { type Binding, known, type Located, Parameters } from './parameters.ts';

export interface RoleAttack extends Pick<WrittenAttack, 'pause' | 'hold' | 'rotation' | 'casual'> {
  /** The id of its root interaction. */
  readonly name: string;
  readonly links: Link[];
  /** The action's own, over the variants', over the template's. */
  readonly variables: ReadonlyMap<string, Link[]>;
}

/** A role that can be spawned, with its variants and parameters worked out. */
export interface Role {
  readonly id: string;
  readonly origin: Origin;
  readonly locate: Locate;
  readonly missingTemplate?: string;
  /** The id of a combat config that is not loaded. */
  readonly missingConfig?: string;
  /** The figure, or why it is unknown if the role has the field. */
  readonly health?: number | string;
  readonly nameKey?: string;
  readonly invulnerable?: boolean;
  readonly knockbackScale?: number;
  readonly armor: readonly string[];
  readonly held: readonly string[];
  readonly offHand?: string;
  readonly effect?: string;
  readonly attacks: readonly RoleAttack[];
}

const health = v.pipe(v.number(), v.gtValue(0), v.ltValue(limits.count));
const ids = v.union([
  v.array(v.string()),
  v.pipe(
    v.string(),
    v.transform((id) => [id]),
  ),
]);

/** Templates and components are only ever parts of others. A broken file may be a role, so it counts as one. */
export function readRoles(reader: AssetReader, interactions: Interactions): Role[] {
  return reader.catalog
    .wanted('role')
    .filter(({ value, broken, id }) =>
      broken ? !/^(Template|Component)/i.test(id) : value.Type !== 'Abstract' && value.Type !== 'Component',
    )
    .map((file) => readRole(file, reader, interactions));
}

function readRole(file: AssetFile, reader: AssetReader, interactions: Interactions): Role {
  const lineage = lineageOf(file, reader);
  const { field, missingTemplate } = lineage;
  function typed<T>(schema: v.GenericSchema<unknown, T>, binding: Binding | undefined): T | undefined {
    const found = known(binding);
    const result = found && found.value !== null && validate(schema, found.value, found.locate);
    if (!result || result.ok) return result ? result.value : undefined;
    for (const problem of result.problems) reader.problems.push({ ...problem, remedy: 'Correct the value.' });
    return undefined;
  }
  const enterAll = (table: Located | undefined): [string, Link[]][] =>
    table && isObject(table.value)
      ? liveEntries(table.value).map(([name, value]) => [
          name,
          interactions.enter(file, value, within(table.locate, name)),
        ])
      : [];

  function missing({ value, locate }: Located): Link[] {
    reader.refer({ origin: file.origin, locate }, 'role', String(value), []);
    return [String(value)];
  }

  const variables = [field('InteractionVars'), ...lineage.variables].flatMap((table) => enterAll(known(table)));
  const attacks: RoleAttack[] = attacksOf(file, lineage, reader).map(({ root, isMissing, variables: own, ...how }) => ({
    ...how,
    name: typeof root.value === 'string' ? root.value : 'Attack',
    links: isMissing ? missing(root) : interactions.enter(file, root.value, root.locate),
    variables: new Map([...variables, ...enterAll(own)]),
  }));
  if (attacks.length === 0 && missingTemplate !== undefined) {
    attacks.push({ name: 'Attack', links: [missingTemplate], variables: new Map(variables) });
  }
  const maxHealth = field('MaxHealth');
  const computed = maxHealth && Parameters.compute(maxHealth);
  const config = combatConfig(lineage, reader);
  const effect = typeof config === 'object' ? valueAt(config.value, ['EntityEffect']) : undefined;
  const offHandSlot = typed(v.number(), field('DefaultOffHandSlot')) ?? -1;
  const fault = file.broken ? 'its file is broken.' : maxHealth && 'its MaxHealth is no number above 0.';
  return {
    id: file.id,
    origin: file.origin,
    locate: file.locate,
    missingTemplate,
    missingConfig: typeof config === 'string' ? config : undefined,
    health: computed instanceof NotComputed ? computed.message : (typed(health, maxHealth) ?? fault),
    nameKey: typed(v.string(), field('NameTranslationKey') ?? lineage.parameters.get('NameTranslationKey')),
    invulnerable: typed(v.boolean(), field('Invulnerable')),
    knockbackScale: typed(amount, field('KnockbackScale')),
    armor: typed(ids, field('Armor'))?.filter(Boolean) ?? [],
    held: typed(ids, field('HotbarItems', 'Weapons'))?.filter(Boolean) ?? [],
    offHand: typed(ids, field('OffHandItems', 'OffHand'))?.[offHandSlot] || undefined,
    effect: typeof effect === 'string' ? effect : undefined,
    attacks,
  };
}
