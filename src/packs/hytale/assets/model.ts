import type { Rules } from '../../../engine/index.ts';
import type { ReadOptions } from '../../game-reader.ts';
import type { Problem } from '../../problems/index.ts';
import { type Role, readRoles } from '../roles/roles.ts';
import {
  type Cause,
  type Config,
  causeSchema,
  configSchema,
  type Effect,
  effectSchema,
  type Item,
  itemSchema,
  type Projectile,
  type Stat,
  statSchema,
} from '../schemas/assets.ts';
import { type Asset, AssetReader } from './asset-reader.ts';
import { Catalog } from './catalog.ts';
import { checkBounds, checkDuration, checkInherits } from './check-assets.ts';
import { checkReferences } from './check-references.ts';
import { valueAt, within } from './document.ts';
import { type Interaction, Interactions, type Link } from './interactions.ts';
import { indexTexts, type LangEntry } from './lang.ts';
import { describeInteractions } from './plugin-notes.ts';
import { builtInIds, References } from './references.ts';
import type { AssetKind, ScannedPack } from './scan.ts';

export interface ItemAsset extends Asset<Item> {
  /** What each button (`Primary`, `Ability1`) starts. */
  readonly buttons: ReadonlyMap<string, Link[]>;
  /** What the item puts in place of each variable in the interactions that it shares with others. */
  readonly variables: ReadonlyMap<string, Link[]>;
}

export interface StatAsset extends Asset<Stat> {
  /** What runs when the value gets to each bound. */
  readonly atBound: Readonly<Record<BoundField, Link[]>>;
}

export type BoundField = 'MinValueEffects' | 'MaxValueEffects';

/** All the packs as the game would see them. */
export interface Model {
  readonly packs: readonly ScannedPack[];
  readonly gameIsLoaded: boolean;
  readonly gameFiles: ReadonlySet<string>;
  readonly catalog: Catalog;
  readonly references: References;
  readonly causes: readonly Asset<Cause>[];
  readonly stats: readonly StatAsset[];
  readonly effects: readonly Asset<Effect>[];
  readonly items: readonly ItemAsset[];
  readonly roles: readonly Role[];
  readonly interactions: readonly Interaction[];
  readonly projectiles: readonly Asset<Projectile>[];
  readonly configs: readonly Asset<Config>[];
  /** By locale, then key. */
  readonly texts: ReadonlyMap<string, ReadonlyMap<string, LangEntry>>;
}

/** Of the game's assets, those that any fight needs, and the armor to measure a pack's gear against. */
const ALWAYS_READ: Partial<Record<AssetKind, RegExp>> = {
  cause: /./,
  stat: /./,
  effect: /./,
  'gameplay config': /./,
  item: /^Armor_/,
};

export function buildModel(
  packs: readonly ScannedPack[],
  rules: Rules,
  problems: Problem[],
  options: ReadOptions,
): Model {
  const { rules: own, wholeGame = true } = options;
  const catalog = new Catalog(
    packs.flatMap(({ assets }) => assets),
    ({ origin, kind, id }) => wholeGame || !origin.isBackdrop || (ALWAYS_READ[kind]?.test(id) ?? false),
    problems,
  );
  const references = new References(catalog, builtInIds(rules, own), problems);
  const reader = new AssetReader(catalog, references, problems);
  const interactions = new Interactions(reader);
  const linked = (item: Asset<Item>): ItemAsset => {
    const enter = (field: 'Interactions' | 'InteractionVars'): Map<string, Link[]> =>
      new Map(
        Array.from(item.fields[field] ?? [], ([name, value]) => [
          name,
          interactions.enter(item, value, within(item.locate, field, name)),
        ]),
      );
    return { ...item, buttons: enter('Interactions'), variables: enter('InteractionVars') };
  };
  const wanted = new Set(catalog.wanted('item'));
  const items = reader.readFiles('item', itemSchema).map(linked);
  const stats = reader.readFiles('stat', statSchema).map((stat) => {
    const enter = (field: BoundField): Link[] =>
      interactions.enter(
        stat,
        valueAt(stat.value, [field, 'Interactions']),
        within(stat.locate, field, 'Interactions'),
      );
    return {
      ...stat,
      atBound: { MinValueEffects: enter('MinValueEffects'), MaxValueEffects: enter('MaxValueEffects') },
    };
  });
  const roles = readRoles(reader, interactions);
  const gear = roles.flatMap(({ armor, held, offHand = '' }) => [...armor, ...held, offHand]);
  // Mobs are hit with one of the game's swords, and so is the armor of a pack that has no weapon.
  const hasWeapon = items.some(({ origin, fields, id }) => !origin.isGame && fields.Weapon && !id.includes('Template'));
  const needsSwords = !options.isCheck && (roles.length > 0 || !hasWeapon);
  const swords = needsSwords ? catalog.all('item').filter(({ id }) => id.startsWith('Weapon_Sword_')) : [];
  const used = [...gear.flatMap((id) => catalog.get('item', id) ?? []), ...swords];
  const carried = new Set(used.filter((file) => !wanted.has(file)));
  items.push(...reader.readFiles('item', itemSchema, [...carried]).map(linked));
  const model: Model = {
    packs,
    gameIsLoaded: packs.some(({ origin }) => origin.isGame),
    gameFiles: new Set(packs.flatMap(({ origin, files }) => (origin.isGame ? files.map(({ file }) => file) : []))),
    catalog,
    references,
    causes: reader.readFiles('cause', causeSchema),
    stats,
    effects: [...reader.readFiles('effect', effectSchema), ...interactions.inlineEffects],
    items,
    roles,
    interactions: interactions.all,
    projectiles: [...interactions.projectiles.values()].flatMap((asset) => asset ?? []),
    configs: reader.readFiles('gameplay config', configSchema),
    texts: indexTexts(packs.flatMap(({ languages }) => languages)),
  };
  checkReferences(model, reader);
  describeInteractions(model, own ?? rules, problems);
  checkInherits(model.causes, rules, problems);
  for (const stat of model.stats) checkBounds(stat, problems);
  for (const effect of model.effects) checkDuration(effect, problems);
  return model;
}
