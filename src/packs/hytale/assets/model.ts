import { packLimits } from '../../limits.ts';
import type { Problem } from '../../problems/index.ts';
import {
  type Cause,
  type Config,
  causeSchema,
  configSchema,
  type Effect,
  effectSchema,
  type Item,
  itemSchema,
  type Stat,
  statSchema,
} from '../schemas/assets.ts';
import { type Asset, AssetReader } from './asset-reader.ts';
import { Catalog, cycle, tooManyAncestors } from './catalog.ts';
import { checkReferences } from './check-references.ts';
import { within } from './document.ts';
import { type Interaction, Interactions, type Link } from './interactions.ts';
import { indexTexts, type LangEntry } from './lang.ts';
import { type BuiltInIds, References } from './references.ts';
import type { ScannedPack } from './scan.ts';

export interface ItemAsset extends Asset<Item> {
  /** What each button (`Primary`, `Ability1`) starts. */
  readonly buttons: ReadonlyMap<string, Link[]>;
  /** What the item puts in place of each variable in the interactions that it shares with others. */
  readonly variables: ReadonlyMap<string, Link[]>;
}

/** All the packs as the game would see them. */
export interface Model {
  readonly packs: readonly ScannedPack[];
  readonly gameIsLoaded: boolean;
  readonly catalog: Catalog;
  readonly references: References;
  readonly causes: readonly Asset<Cause>[];
  readonly stats: readonly Asset<Stat>[];
  readonly effects: readonly Asset<Effect>[];
  readonly items: readonly ItemAsset[];
  readonly interactions: readonly Interaction[];
  readonly configs: readonly Asset<Config>[];
  /** By locale, then key. */
  readonly texts: ReadonlyMap<string, ReadonlyMap<string, LangEntry>>;
}

export function buildModel(packs: readonly ScannedPack[], builtIn: BuiltInIds, problems: Problem[]): Model {
  const catalog = new Catalog(
    packs.flatMap(({ assets }) => assets),
    problems,
  );
  const references = new References(catalog, builtIn, problems);
  const reader = new AssetReader(catalog, references, problems);
  const interactions = new Interactions(reader);
  const items = reader.readFiles('item', itemSchema).map((item) => {
    const enter = (field: 'Interactions' | 'InteractionVars'): Map<string, Link[]> =>
      new Map(
        Array.from(item.fields[field] ?? [], ([name, value]) => [
          name,
          interactions.enter(item, value, within(item.locate, field, name)),
        ]),
      );
    return { ...item, buttons: enter('Interactions'), variables: enter('InteractionVars') };
  });
  const model: Model = {
    packs,
    gameIsLoaded: packs.some(({ origin }) => origin.isGame),
    catalog,
    references,
    causes: reader.readFiles('cause', causeSchema),
    stats: reader.readFiles('stat', statSchema),
    effects: [...reader.readFiles('effect', effectSchema), ...interactions.inlineEffects],
    items,
    interactions: interactions.all,
    configs: reader.readFiles('gameplay config', configSchema),
    texts: indexTexts(packs.flatMap(({ languages }) => languages)),
  };
  checkReferences(model, reader);
  checkInherits(model.causes, problems);
  for (const stat of model.stats) checkBounds(stat, problems);
  return model;
}

function checkInherits(causes: readonly Asset<Cause>[], problems: Problem[]): void {
  const byId = new Map(causes.map((cause) => [cause.id.toLowerCase(), cause]));
  const inCycle = new Set<Asset<Cause>>();
  for (const cause of causes) {
    const chain = new Set<Asset<Cause>>();
    let link: Asset<Cause> | undefined = cause;
    for (; link && !chain.has(link); link = byId.get(link.fields.Inherits?.toLowerCase() ?? '')) {
      if (chain.add(link).size > packLimits.chainDepth) throw tooManyAncestors(cause, 'Inherits');
    }
    if (link !== cause || inCycle.has(cause)) continue;
    for (const member of chain) inCycle.add(member);
    problems.push(cycle('Inherits', [...chain]));
  }
}

function checkBounds({ fields: { Min = 0, Max }, missingParent, locate }: Asset<Stat>, problems: Problem[]): void {
  const report = (code: string, message: string, remedy: string): void => {
    problems.push({ severity: 'error', code, ...locate(['Max']), message, remedy });
  };
  if (Max === undefined && missingParent === undefined)
    report('missing-field', 'missing: expected a number.', 'Add the field.');
  if (Max !== undefined && Max < Min) report('bad-value', `${Max} is below Min, which is ${Min}.`, 'Swap them.');
}
