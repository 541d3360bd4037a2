import type { Content, ItemDef, Move } from '../../engine/index.ts';
import type { ItemData } from '../../rules/hytale/index.ts';
import { type Holding, NOT_MODELLED } from '../coverage.ts';
import { NO_WEAPON } from '../game-reader.ts';
import type { Problem } from '../problems/index.ts';
import type { Asset } from './assets/asset-reader.ts';
import type { ItemAsset, Model } from './assets/model.ts';
import { loosePartsOf } from './content/loose-hits.ts';
import { isTemplate, isWeapon, NO_ATTACK } from './content/move-sets.ts';
import { CHOOSES } from './content/rotations.ts';
import type { Role } from './roles/roles.ts';

/** Every weapon and every role is listed once, as played or not; and then each of its moves that is not. */
export function holdings(
  model: Model,
  config: Asset<unknown> | undefined,
  content: Content,
  problems: readonly Problem[],
): Holding[] {
  const broken = new Set(problems.flatMap(({ severity, file }) => (severity === 'error' ? file : [])));
  const own = <A extends Asset<unknown>>(assets: readonly A[]): A[] =>
    assets.filter(({ origin, locate }) => !origin.isBackdrop && (broken.size === 0 || !broken.has(locate([]).file)));
  const plain = (kind: string, assets: readonly Asset<unknown>[]): Holding[] =>
    own(assets).map(({ id }) => ({ kind, id }));
  const items = new Map(Object.entries(content.items ?? {}).map(([id, def]) => [id.toLowerCase(), def]));
  const all = [
    ...own(model.items).flatMap((item) => itemHoldings(item, items.get(item.id.toLowerCase()) ?? {})),
    ...model.roles.flatMap((role) =>
      role.origin.isBackdrop ? [] : roleHoldings(role, content.species?.[role.id] ?? {}),
    ),
    ...looseHoldings(model, content),
    ...own(model.effects).map(({ id }) => ({
      kind: 'effect',
      id,
      leftOut: content.effects?.[id]?.unknown && 'duration or damage unknown',
    })),
    ...plain('stat', model.stats),
    ...plain('cause', model.causes),
    ...own(model.configs).map((each) => ({
      kind: 'gameplay config',
      id: each.id,
      leftOut: each === config ? undefined : 'not chosen',
    })),
    ...model.packs.flatMap(({ origin, languages }) =>
      origin.isBackdrop ? [] : languages.map(({ locale }) => ({ kind: 'language file', id: locale })),
    ),
  ];
  const order = [
    'weapon',
    'armor piece',
    'guard',
    'mob',
    'stand-alone hit',
    'effect',
    'stat',
    'cause',
    'gameplay config',
    'language file',
    'weapon move',
    'mob attack',
    'attack timing',
    'other item',
    'stand-alone interaction',
  ];
  return all.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}

function itemHoldings(item: ItemAsset, { moves: all, slot, data, tags }: ItemDef): Holding[] {
  const { id } = item;
  if (isTemplate(item)) return [];
  if (slot !== 'mainhand' && slot !== 'offhand') return [{ kind: 'armor piece', id }];
  const moves = tags?.includes(NO_WEAPON) ? undefined : all;
  if (hasKnown(moves)) return [{ kind: 'weapon', id }, ...gaps('weapon move', id, moves, data)];
  if (moves) return [{ kind: 'weapon', id, leftOut: 'damage unknown' }];
  if (data?.guard) return [{ kind: 'guard', id }];
  return [
    isWeapon(item)
      ? { kind: 'weapon', id, leftOut: 'no attack in its files' }
      : { kind: 'other item', id, leftOut: NOT_MODELLED },
  ];
}

function roleHoldings({ id, health }: Role, { moves, data }: Pick<ItemDef, 'moves' | 'data'>): Holding[] {
  return [
    { kind: 'mob', id, leftOut: typeof health === 'number' ? undefined : 'health unknown' },
    ...gaps('mob attack', id, moves, data),
  ];
}

function looseHoldings(model: Model, { abilities = {} }: Content): Holding[] {
  const { hits, others } = loosePartsOf(model);
  return [
    ...Object.keys(hits).map((id) => ({
      kind: 'stand-alone hit',
      id,
      leftOut: abilities[id] ? undefined : 'damage unknown',
    })),
    ...others.map((id) => ({ kind: 'stand-alone interaction', id, leftOut: NOT_MODELLED })),
  ];
}

function hasKnown(moves: Record<string, Move> = {}): boolean {
  return Object.values(moves).some(({ unknown }) => unknown === undefined);
}

function gaps(
  kind: string,
  id: string,
  moves: Record<string, Move> = {},
  { unknownPace, untimed = [] }: ItemData = {},
): Holding[] {
  const unknown = Object.entries(moves).flatMap(([name, move]) => {
    if (move.unknown === undefined) return [];
    return move.unknown === NO_ATTACK
      ? { kind, id, leftOut: 'none in its files' }
      : { kind, id: `${id} ${name}`, leftOut: 'damage unknown' };
  });
  if (!hasKnown(moves)) return unknown;
  const timings = [
    { id, leftOut: unknownPace === CHOOSES ? undefined : unknownPace && 'pace unknown' },
    ...(unknownPace ? [] : untimed).map((id) => ({ id, leftOut: 'pace unknown' })),
  ];
  return [...unknown, ...timings.map((timing) => ({ kind: 'attack timing', ...timing }))];
}
