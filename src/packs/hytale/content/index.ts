import { type Content, type Messages, plainText, type Rules, ScatheError } from '../../../engine/index.ts';
import { GAME_ASSET } from '../../game-reader.ts';
import { packLimits } from '../../limits.ts';
import type { Asset } from '../assets/asset-reader.ts';
import { tooMany } from '../assets/catalog.ts';
import type { Model } from '../assets/model.ts';
import type { Config } from '../schemas/assets.ts';
import { toCause } from './causes.ts';
import { toOptions } from './config.ts';
import { toEffect } from './effects.ts';
import { toItem } from './items.ts';
import { looseAbilities } from './loose-hits.ts';
import type { Grant, Pace } from './pace.ts';
import { type FindId, Scope, stated } from './scope.ts';
import { type FindItem, toSpecies } from './species.ts';
import { toStat } from './stats.ts';

const MARKUP = /<\/?(color|b|i|u|item)\b[^<>]*>/g;

/** The packs as content for the rules that they join, which may have causes, stats and conditions of their own. */
export function toContent(model: Model, config: Asset<Config> | undefined, rules: Rules): Content {
  if (!rules.conditions.has('NoDamageTaken')) {
    throw new ScatheError('a Hytale pack needs the Hytale rules. Use hytale(), or "rules: hytale" in a scenario.');
  }
  // An effect that cannot be played is left out of whatever applies it, as one that is not loaded is.
  const unplayable = new Set<string | undefined>();
  const findId = idFinder(model, rules);
  const scope = new Scope(rules, (kind, written) => {
    const id = findId(kind, written);
    return kind === 'effect' && unplayable.has(id) ? undefined : id;
  });
  const english = model.texts.get('en-US');
  const named = (key: string | undefined): object => {
    const text = english?.get(key ?? '')?.text;
    return stated({ nameKey: key, name: text && plainText(withoutMarkup(text)) });
  };
  const unguarded = new Set(
    model.stats.filter(({ fields }) => fields.IgnoreInvulnerability).map(({ id }) => id.toLowerCase()),
  );
  function table<A extends { id: string }, Def>(
    kind: Parameters<Rules['find']>[0],
    assets: readonly A[],
    convert: (asset: A, scope: Scope) => Def,
  ): Record<string, Def> {
    return Object.fromEntries(
      assets.map((asset) => [rules.find(kind, asset.id) ?? asset.id, convert(asset, scope.of(asset.id))]),
    );
  }
  const effects = table('effect', model.effects, (effect, own) => ({
    ...toEffect(effect, own),
    ...named(effect.fields.Name),
  }));
  for (const [id, { unknown }] of Object.entries(effects)) if (unknown) unplayable.add(id);
  Object.assign(scope.stats, table('stat', model.stats, toStat));
  const granted: Pace = { abilities: {}, effects: {} };
  let count = 0;
  const grant: Grant = ({ abilities, effects: marks }, owner) => {
    for (const [id, def] of Object.entries(abilities)) granted.abilities[id] = tagged(def, owner);
    Object.assign(granted.effects, marks);
    const ids = Object.keys(abilities);
    count += ids.length;
    if (count > packLimits.abilities) throw tooMany('abilities', owner);
    return ids.length > 0 ? ids : undefined;
  };
  const items = table('item', model.items, (item, own) => ({
    ...tagged(
      toItem(item, own, (stat) => unguarded.has(stat.toLowerCase()), grant),
      item,
    ),
    ...named(item.fields.TranslationProperties?.Name),
  }));
  const assets = new Map(model.items.map((item) => [item.id.toLowerCase(), item]));
  const findItem: FindItem = (written) => {
    const asset = assets.get(written.toLowerCase());
    const id = rules.find('item', written) ?? asset?.id;
    return id === undefined ? undefined : { id, asset, slot: (asset ? items[id] : rules.items.get(id))?.slot };
  };
  const species = table('species', model.roles, (role, own) => ({
    ...tagged(toSpecies(role, own, findItem, grant), role),
    ...named(role.nameKey),
  }));
  return {
    causes: table('cause', model.causes, (cause, own) => tagged(toCause(cause, own), cause)),
    stats: scope.stats,
    effects: { ...granted.effects, ...effects },
    items,
    species,
    abilities: { ...looseAbilities(model, scope), ...granted.abilities },
    messages: toMessages(model),
    options: config ? toOptions(config, scope) : {},
  };
}

function tagged<Def extends { tags?: readonly string[] }>(def: Def, { origin }: Pick<Asset<unknown>, 'origin'>): Def {
  return origin.isBackdrop ? { ...def, tags: [...(def.tags ?? []), GAME_ASSET] } : def;
}

function idFinder({ causes, stats, effects }: Model, rules: Rules): FindId {
  const byLowerCase = (assets: readonly Asset<unknown>[]): Map<string, string> =>
    new Map(assets.map(({ id }) => [id.toLowerCase(), id]));
  const ids = { cause: byLowerCase(causes), stat: byLowerCase(stats), effect: byLowerCase(effects) };
  return (kind, written) => rules.find(kind, written) ?? ids[kind].get(written.toLowerCase());
}

function toMessages({ texts }: Model): Messages {
  return Object.fromEntries(
    Array.from(texts, ([locale, entries]) => [
      locale,
      Object.fromEntries([...entries].flatMap(([key, { text }]) => (text === '' ? [] : [[key, withoutMarkup(text)]]))),
    ]),
  );
}

function withoutMarkup(text: string): string {
  return text.replace(MARKUP, '').replaceAll('\\n', ' ');
}
