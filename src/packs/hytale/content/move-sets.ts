import type { Move } from '../../../engine/index.ts';
import { groupBy } from '../../group-by.ts';
import { quote } from '../../problems/index.ts';
import { valueAt } from '../assets/document.ts';
import type { Link } from '../assets/interactions.ts';
import type { ItemAsset } from '../assets/model.ts';
import type { Role } from '../roles/roles.ts';
import { isHit, movesAt, unknownMove } from './moves.ts';
import { type Reached, reachFrom } from './reach.ts';
import type { Scope } from './scope.ts';
import { type Count, either, NEVER_RUN, type Use, useOf } from './uses.ts';

type Moves = Record<string, Move>;

export interface MoveSet {
  readonly moves: Moves;
  /** The moves that each hit became. */
  readonly names: ReadonlyMap<Link, string[]>;
}

interface Found {
  /** The hits that it is the move of. */
  readonly links?: readonly Link[];
  readonly name: string;
  readonly move: Move;
  /** A projectile or a blast. Under one name, those are numbered after the direct hits. */
  readonly thrown?: boolean;
}

export const NO_ATTACK = 'its files give it no attack.';

export function isWeapon({ id, fields, value, missingParent = '' }: ItemAsset): boolean {
  const tagged = [valueAt(value, ['Tags', 'Type'])].flat().includes('Weapon');
  return fields.Weapon !== undefined || tagged || /^Weapon_/.test(id) || /Weapon|Tool/.test(missingParent);
}

/** It is played through the items that inherit from it. */
export function isTemplate({ id }: ItemAsset): boolean {
  return /(^|_)Template(_|$)/.test(id);
}

/** The item's moves by name, an ordinary one first. */
export function itemMoves(item: ItemAsset, reached: readonly Reached[], scope: Scope): MoveSet | undefined {
  const uses = new Map(Array.from(item.buttons, ([button, links]) => [button, useOf(links, item.variables, isHit)]));
  const counts = new Map<Link, Count>();
  for (const { hits } of uses.values())
    for (const [link, count] of hits) counts.set(link, either(counts.get(link), count));
  // An item with only a guard leaves its attacks to the host, by way of its variables.
  const seesAll =
    [...uses.keys()].some((button) => button !== 'Secondary') &&
    [item.missingParent, ...[...uses.values()].map((use) => use.unloaded ?? use.pluginType)].every((gap) => !gap);
  for (const { link } of seesAll ? reached : []) if (!counts.has(link)) counts.set(link, NEVER_RUN);
  const found = hitsIn(reached, counts, scope);
  if (isWeapon(item)) {
    const primary: Use = uses.get('Primary') ?? { hits: new Map(), unloaded: item.missingParent };
    // An attack that is not loaded most likely runs the item's variables, and then those are its moves.
    const explained =
      primary.pluginType === undefined && reached.some(({ inVariable, link }) => inVariable && isHit(link));
    const unknown = primary.hits.size > 0 || explained ? undefined : whyUnknown(primary);
    if (unknown) found.push({ name: 'Primary', move: unknown, thrown: true });
    if (found.length === 0) found.push(...effectsAlone(reached, scope));
    for (const [name, { pluginType }] of found.length === 0 ? uses : []) {
      if (pluginType !== undefined) found.push({ name, move: pluginMove(pluginType) });
    }
    if (
      found.length === 0 &&
      reached.some(({ link }) => typeof link !== 'string' && /Projectile$/.test(link.fields.Type ?? ''))
    ) {
      found.push({ name: 'Primary', move: { damage: {}, unknown: 'its files give what it launches no damage.' } });
    }
  }
  return found.length === 0 ? undefined : named(found, scope);
}

/** A mob always has a move, so that it never falls back on a player's punch. */
export function roleMoves({ attacks, missingConfig }: Role, held: ItemAsset | undefined, scope: Scope): MoveSet {
  const plans = attacks.map(({ name, links, variables: own }) => {
    const variables = new Map([...(held?.variables ?? []), ...own]);
    return { name, own, variables, reached: reachFrom(name, links, variables), use: useOf(links, variables, isHit) };
  });
  const used = new Set(plans.flatMap(({ reached }) => reached.map(({ link }) => link)));
  const found = plans.flatMap(({ name, own, variables, reached, use }): Found[] => {
    const steps = reached.flatMap(({ link, from }) =>
      typeof link === 'string' && from?.fields.Type === 'Chaining' && !isHit(link)
        ? { name: link, move: unknownMove(link) }
        : [],
    );
    const hits = [...hitsIn(reached, use.hits, scope), ...steps];
    if (hits.length > 0) return hits;
    // What is not loaded may run a variable that nothing else does. The game's own melee chain runs Melee_Damage.
    const mayRun = ([each, links]: [string, Link[]]): boolean =>
      /NPC_Attack_(Melee|Selector)/.test(use.unloaded ?? '')
        ? each === 'Melee_Damage'
        : !links.some((link) => used.has(link));
    const spare = use.pluginType === undefined && use.unloaded !== undefined ? [...own].filter(mayRun) : [];
    const likely = hitsIn(
      spare.flatMap(([each, links]) => reachFrom(each, links, variables, true)),
      new Map(),
      scope,
    );
    if (likely.length > 0) {
      scope.gap(`${quote(use.unloaded ?? name)} is not loaded, and is taken to run the role's InteractionVars.`);
      return likely;
    }
    const unknown = whyUnknown(use);
    return unknown ? [{ name, move: unknown }] : effectsAlone(reached, scope);
  });
  // Instructions name one attack in many places.
  const alike = [...groupBy(found, (each) => JSON.stringify([each.name, each.move])).values()];
  const distinct = alike.map((group) => ({ ...(group[0] as Found), links: group.flatMap(({ links = [] }) => links) }));
  if (distinct.length > 0) return named(distinct, scope);
  const move = missingConfig === undefined ? { damage: {}, unknown: NO_ATTACK } : unknownMove(missingConfig);
  return named([{ name: 'Attack', move }], scope);
}

function hitsIn(reached: readonly Reached[], counts: ReadonlyMap<Link, Count>, scope: Scope): Found[] {
  return reached.flatMap((each) => {
    const { name, link } = each;
    const thrown = each.thrown || (typeof link !== 'string' && (link.projectile ?? link.explosion) !== undefined);
    return isHit(link)
      ? movesAt(each, counts.get(link), scope).map((move) => ({ name, move, thrown, links: [link] }))
      : [];
  });
}

/** An attack that deals no damage, and only puts effects on its target. */
function effectsAlone(reached: readonly Reached[], scope: Scope): Found[] {
  const byName = new Map<string, Set<string>>();
  for (const { name, link } of reached) {
    if (typeof link === 'string' || link.effect === undefined || link.value.Entity !== 'Target') continue;
    byName.set(name, (byName.get(name) ?? new Set<string>()).add(link.effect));
  }
  return Array.from(byName, ([name, written]) => {
    const missing = [...written].find((effect) => scope.find('effect', effect) === undefined);
    return {
      name,
      move: missing ? unknownMove(missing) : { damage: {}, effects: scope.needAll('effect', [...written]) },
    };
  });
}

function whyUnknown({ pluginType, unloaded }: Use): Move | undefined {
  if (pluginType !== undefined) return pluginMove(pluginType);
  return unloaded === undefined ? undefined : unknownMove(unloaded);
}

function pluginMove(type: string): Move {
  return {
    damage: {},
    unknown: `it runs an interaction of type ${quote(type)}, so a plugin's code decides what it deals. Describe it in scathe.json.`,
  };
}

function named(found: readonly Found[], scope: Scope): MoveSet {
  const counts = new Map<string, number>();
  const names = new Map<Found, string>();
  for (const each of found.toSorted((a, b) => Number(a.thrown ?? false) - Number(b.thrown ?? false))) {
    const count = (counts.get(each.name) ?? 0) + 1;
    counts.set(each.name, count);
    names.set(each, count === 1 ? each.name : `${each.name}_${count}`);
  }
  const moves = found
    .map((each): [string, Move] => [names.get(each) as string, each.move])
    .sort((a, b) => rank(...a) - rank(...b));
  const [first] = moves;
  if (first && first[1].unknown === undefined && moves.some(([name, move]) => name === 'Primary' && move.unknown)) {
    const caveat = first[1].caveat ?? `${scope.of(first[0]).subject}:`;
    first[1] = { ...first[1], caveat: `${caveat} It is the default move only because the Primary attack is unknown.` };
  }
  const byLink = new Map<Link, string[]>();
  const pairs = found.flatMap((each) => Array.from(new Set(each.links), (link) => ({ link, each })));
  for (const [link, group] of groupBy(pairs, ({ link }) => link)) {
    // One hit can be reached under several names, and is then the same move under each.
    const own = group.filter(({ each }) => each.name === group[0]?.each.name);
    byLink.set(
      link,
      own.map(({ each }) => names.get(each) as string),
    );
  }
  return { moves: Object.fromEntries(moves), names: byLink };
}

function rank(name: string, move: Move): number {
  if (move.unknown !== undefined) return 3;
  if (/Guard|Bash/.test(name)) return 2;
  return /Signature/.test(name) || move.data?.class === 'Signature' ? 1 : 0;
}
