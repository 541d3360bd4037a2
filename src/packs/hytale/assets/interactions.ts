import type * as v from 'valibot';
import type { FieldPath } from '../../../engine/index.ts';
import { packLimits } from '../../limits.ts';
import type { Locate } from '../../problems/index.ts';
import {
  changeStatSchema,
  deployableSchema,
  type Effect,
  type Explosion,
  effectSchema,
  explodeSchema,
  type InteractionFields,
  interactionSchema,
  type Projectile,
  projectileConfigSchema,
  projectileSchema,
  wieldingSchema,
} from '../schemas/assets.ts';
import { liveEntries } from '../schemas/building-blocks.ts';
import type { Asset, AssetReader, Written } from './asset-reader.ts';
import { tooMany } from './catalog.ts';
import { isObject, valueAt, within } from './document.ts';
import { checkType, isPluginType } from './interaction-types.ts';
import type { Described } from './plugin-notes.ts';
import type { AssetFile, AssetKind } from './scan.ts';

/** A step of what an item does, in a file of its own or inline. */
export interface Interaction extends Asset<InteractionFields> {
  /** An inline one has the id of the file that it stands in. */
  readonly inline: boolean;
  /** What it leads to, with the field that leads there: `Next`, `ProjectileHit`, `AngledDamage.0`. A charge's `key` is its seconds. */
  readonly links: { readonly field: string; readonly to: Link; readonly key?: string }[];
  staminaCost?: v.InferOutput<typeof wieldingSchema>['StaminaCost'];
  deployable?: v.InferOutput<typeof deployableSchema>['Config'];
  change?: v.InferOutput<typeof changeStatSchema>;
  /** The id of the effect that it applies. */
  effect?: string;
  explosion?: Explosion;
  /** What it launches in the older way. In either way, the id of a projectile whose hit is not loaded. */
  projectile?: Asset<Projectile> | string;
  /** What a `scathe.json` says that it does, if its type is a plugin's. */
  described?: Described;
  /** The variable that it is the default of. The game's own files put its name there to mean "none". */
  variable?: string;
  /** It has the fields of some type, but names none. */
  lacksType?: boolean;
}

/** An interaction, or the id of one that is not loaded. */
export type Link = Interaction | string;

/** Its type, if only a plugin's code says what that does. */
export function unknownType(link: Link): string | undefined {
  return typeof link !== 'string' && !link.described && isPluginType(link.fields.Type) ? link.fields.Type : undefined;
}

type Owner = Pick<Interaction, 'id' | 'origin' | 'variable'>;

const LINK_FIELDS = new Set(
  `Interactions Next Failed DefaultValue Click Held Forks Flags ForkInteractions BlockedInteractions HitEntity
  HitEntityRules HitBlock Blocked RootInteraction CollisionNext GroundNext Forward ForwardLeft ForwardRight Back BackLeft BackRight Left
  Right`.split(/\s+/),
);

export const PROJECTILE_EVENTS = ['ProjectileHit', 'ProjectileSpawn', 'ProjectileMiss', 'ProjectileBounce'];
const OVERRIDES = ['AngledDamage', 'TargetedDamage'];

/** Reads each interaction once, however many others lead to it. They may loop, as a held button does. */
export class Interactions {
  readonly all: Interaction[] = [];
  readonly inlineEffects: Asset<Effect>[] = [];
  /** Those of the older kind, by their files. */
  readonly projectiles = new Map<AssetFile, Asset<Projectile> | undefined>();
  readonly #reader: AssetReader;
  readonly #byValue = new Map<object, Interaction | undefined>();
  readonly #inlineCounts = new Map<string, number>();
  #linked = 0;

  constructor(reader: AssetReader) {
    this.#reader = reader;
    for (const { id } of reader.catalog.wanted('projectile')) this.#projectile(id);
    for (const kind of ['interaction', 'root interaction'] as const) {
      for (const file of reader.catalog.wanted(kind)) if (!file.broken) this.#read(kind, file, false);
    }
    for (const file of reader.catalog.wanted('projectile config')) if (!file.broken) this.#readConfig(file);
    this.#linkAll();
  }

  /** What a field of an item, a stat or a role leads to. */
  enter(owner: Owner, value: unknown, locate: Locate): Link[] {
    const links = this.#follow(owner, value, locate, 'root interaction');
    this.#linkAll();
    return links;
  }

  #follow(owner: Owner, value: unknown, locate: Locate, preferred: AssetKind): Link[] {
    if (Array.isArray(value)) {
      return value.flatMap((element, index) => this.#follow(owner, element, within(locate, index), 'interaction'));
    }
    if (isObject(value)) {
      const kind = typeof value.Parent === 'string' ? this.#kindOf(value.Parent, 'interaction') : 'interaction';
      const inline = this.#read(kind, { id: owner.id, origin: owner.origin, value, locate }, true);
      if (inline) inline.variable = owner.variable;
      return [inline ?? owner.id];
    }
    if (typeof value !== 'string') return [];
    // A root that names itself means the interaction of that id.
    const isOwnId = preferred === 'interaction' && this.#reader.catalog.get('root interaction', value)?.id === owner.id;
    const kind = isOwnId ? preferred : this.#kindOf(value, preferred);
    if (value !== owner.variable) this.#reader.refer({ origin: owner.origin, locate }, kind, value, []);
    const file = this.#reader.catalog.get(kind, value);
    return [(file && !file.broken ? this.#read(kind, file, false) : undefined) ?? value];
  }

  #projectile(id: string): Asset<Projectile> | undefined {
    const file = this.#reader.catalog.get('projectile', id);
    if (file && !this.projectiles.has(file))
      this.projectiles.set(file, this.#reader.readFiles('projectile', projectileSchema, [file])[0]);
    return file && this.projectiles.get(file);
  }

  /** Files of both kinds can share an id, and most fields take either. */
  #kindOf(id: string, preferred: AssetKind): AssetKind {
    const kinds: AssetKind[] = [preferred, 'interaction', 'root interaction'];
    return kinds.find((kind) => this.#reader.catalog.get(kind, id)) ?? 'interaction';
  }

  #read(kind: AssetKind, written: Written, inline: boolean): Interaction | undefined {
    if (!this.#byValue.has(written.value)) {
      const asset = this.#reader.read(kind, interactionSchema, written);
      const interaction = asset && { ...asset, inline, links: [] };
      this.#byValue.set(written.value, interaction);
      if (interaction) this.all.push(interaction);
      if (this.#byValue.size > packLimits.interactions) throw tooMany('interactions', written);
    }
    return this.#byValue.get(written.value);
  }

  #linkAll(): void {
    for (; this.#linked < this.all.length; this.#linked++) {
      const interaction = this.all[this.#linked] as Interaction;
      this.#readDetails(interaction);
      for (const path of linkPaths(interaction)) {
        const locate = within(interaction.locate, ...path);
        for (const to of this.#follow(
          path[0] === 'DefaultValue' ? { ...interaction, variable: interaction.fields.Var } : interaction,
          valueAt(interaction.value, path),
          locate,
          path[0] === 'RootInteraction' ? 'root interaction' : 'interaction',
        )) {
          interaction.links.push({
            field: OVERRIDES.includes(String(path[0])) ? `${path[0]}.${path[1]}` : String(path[0]),
            to,
            key: path[1]?.toString(),
          });
        }
      }
    }
  }

  #readDetails(interaction: Interaction): void {
    const reader = this.#reader;
    const { Type } = interaction.fields;
    interaction.lacksType = checkType(interaction, reader.problems);
    if (Type === undefined || Type === 'Wielding')
      interaction.staminaCost = reader.parse(wieldingSchema, interaction)?.StaminaCost;
    if (Type === 'ChangeStat') {
      interaction.change = reader.parse(changeStatSchema, interaction);
      reader.referByKeys(interaction, 'stat', interaction.change?.StatModifiers, 'StatModifiers');
    }
    if (Type?.startsWith('SpawnDeployable') && isObject(interaction.value.Config)) {
      interaction.deployable = reader.parse(deployableSchema, interaction)?.Config;
    }
    if (Type === 'ApplyEffect') interaction.effect = this.#readEffect(interaction);
    const { Config, ProjectileId } = interaction.value;
    // With a parent that is not loaded, the type is not known, and the fields are all there is to go by.
    const is = (type: string, fits: boolean): boolean => Type === type || (Type === undefined && fits);
    if (is('Explode', isObject(Config) && 'EntityDamage' in Config)) {
      interaction.explosion = reader.parse(explodeSchema, interaction)?.Config ?? {};
    } else if (is('Projectile', typeof Config === 'string')) this.#launch(interaction);
    else if (is('LaunchProjectile', true) && typeof ProjectileId === 'string') {
      reader.refer(interaction, 'projectile', ProjectileId, ['ProjectileId']);
      interaction.projectile = this.#projectile(ProjectileId) ?? ProjectileId;
    } else if (Type === 'LaunchProjectile') interaction.projectile = interaction.missingParent;
  }

  /** In the newer way, a projectile's hit runs interactions, which join those of what launched it. */
  #launch(interaction: Interaction): void {
    const { id, origin, value, locate, missingParent } = interaction;
    const named = typeof value.Config === 'string' ? value.Config : undefined;
    this.#reader.refer(interaction, 'projectile config', named, ['Config']);
    const file = this.#reader.catalog.get('projectile config', named ?? '');
    const written = isObject(value.Config)
      ? { id, origin, value: value.Config, locate: within(locate, 'Config') }
      : file;
    const config = written && !file?.broken ? this.#readConfig(written) : undefined;
    for (const link of config?.links ?? []) interaction.links.push(link);
    if (config?.links.some(({ field }) => field === 'ProjectileHit')) return;
    interaction.projectile = config ? config.missingParent : (named ?? missingParent);
  }

  #readConfig(written: Written): Pick<Interaction, 'links' | 'missingParent'> | undefined {
    const config = this.#reader.read('projectile config', projectileConfigSchema, written);
    if (!config) return undefined;
    const links = PROJECTILE_EVENTS.flatMap((field) => {
      const locate = within(config.locate, 'Interactions', field);
      const found = this.#follow(config, config.fields.Interactions?.get(field), locate, 'root interaction');
      return found.map((to) => ({ field, to }));
    });
    // A hit may put out a bomb's fuse, which then only burns down after a miss.
    const putsOut = ({ field, to }: Interaction['links'][number]): boolean =>
      field === 'ProjectileHit' &&
      typeof to !== 'string' &&
      [valueAt(to.value, ['Rules', 'Interrupting'])].flat().includes('ProjectileSpawn');
    if (links.some(putsOut))
      for (const link of links) if (link.field === 'ProjectileSpawn') link.field = 'ProjectileMiss';
    return { links, missingParent: config.missingParent };
  }

  #readEffect(interaction: Interaction): string | undefined {
    const value = interaction.value.EffectId;
    if (typeof value === 'string') {
      this.#reader.refer(interaction, 'effect', value, ['EffectId']);
      return value;
    }
    if (!isObject(value)) return undefined;
    const count = (this.#inlineCounts.get(interaction.id) ?? 0) + 1;
    this.#inlineCounts.set(interaction.id, count);
    const locate = within(interaction.locate, 'EffectId');
    const written = { id: `${interaction.id}.${count}`, origin: interaction.origin, value, locate };
    const effect = this.#reader.read('effect', effectSchema, written);
    if (!effect) return undefined;
    this.inlineEffects.push(effect);
    const { StatModifiers, ValueType, Duration, Infinite, Parent } = effect.fields;
    if (StatModifiers && !Duration && !Infinite && !Parent) interaction.change = { StatModifiers, ValueType };
    return effect.id;
  }
}

/** `Forks` and `Flags` are keyed by name, and a charging interaction's `Next` by seconds. */
function linkPaths({ value }: Interaction): FieldPath[] {
  return liveEntries(value).flatMap(([field, link]): FieldPath[] => {
    if (OVERRIDES.includes(field) && typeof link === 'object') {
      return Object.keys(link as object).map((key) => [field, Array.isArray(link) ? Number(key) : key, 'Next']);
    }
    if (!LINK_FIELDS.has(field)) return [];
    const keys = isObject(link) ? liveEntries(link).map(([key]) => key) : [];
    const keyed = field === 'Forks' || field === 'Flags' || keys.some((key) => /^[\d.]+$/.test(key));
    return keyed ? keys.sort((a, b) => Number(a) - Number(b) || 0).map((key) => [field, key]) : [[field]];
  });
}
