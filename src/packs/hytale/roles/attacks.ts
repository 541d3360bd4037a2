import { packLimits } from '../../limits.ts';
import { problemError } from '../../problems/index.ts';
import type { AssetReader } from '../assets/asset-reader.ts';
import { cycle } from '../assets/catalog.ts';
import { isObject, valueAt } from '../assets/document.ts';
import type { AssetFile } from '../assets/scan.ts';
import { liveEntries } from '../schemas/building-blocks.ts';
import type { Lineage } from './lineage.ts';
import { type Binding, known, type Located, Parameters } from './parameters.ts';

/** An attack as a role's files give it. */
export interface WrittenAttack {
  /** The root interaction. */
  readonly root: Located;
  /** It names a component that is not loaded instead, which would make the attack. */
  readonly isMissing?: boolean;
  readonly variables?: Located;
  /** The middle of its range of seconds between attacks, if that is known. */
  readonly pause?: number;
  /** The seconds for which it is charged. */
  readonly hold?: number;
  /** Attacks that share one are made in turn. */
  readonly rotation?: object;
  /** It is for sparring, warning or idling, not for a fight. */
  readonly casual?: boolean;
}

/** How the game names the states and the components in which a mob is not fighting. */
const NAMES_CASUAL = /Idle|Sleep|Spar(?![a-z])|Warn|Threaten|Alerted|Leash|Arena|Shoot_Bush/;

/** Those of its combat evaluator, then those of its instructions. */
export function attacksOf(file: AssetFile, lineage: Lineage, reader: AssetReader): WrittenAttack[] {
  const { base, parameters } = lineage;
  const attacks = [
    ...evaluatorAttacks(lineage, reader),
    ...(base ? instructedAttacks(base, parameters, reader, file) : []),
  ];
  // A template that is not loaded, or that hands the parameter to a component which is not.
  return attacks.length > 0 ? attacks : attack(parameters.get('Attack'), undefined, parameters.get('AttackPauseRange'));
}

function attack(root: Binding | undefined, variables?: Binding, range?: Binding): WrittenAttack[] {
  const named = known(root);
  const ends = known(range)?.value;
  const isRange = Array.isArray(ends) && ends.length === 2 && ends.every((end) => typeof end === 'number' && end >= 0);
  const pause = isRange ? (ends[0] + ends[1]) / 2 : undefined;
  return named?.value ? [{ root: named, variables: known(variables), pause }] : [];
}

/** The role's `CombatConfig`, written inline or in a file of `NPC/Balancing`; or the id of one that is not loaded. */
export function combatConfig({ parameters, field }: Lineage, { catalog }: AssetReader): Located | string | undefined {
  const config = known(parameters.get('_CombatConfig') ?? field('CombatConfig'));
  if (typeof config?.value !== 'string') return config;
  const file = catalog.get('combat config', config.value);
  return file && !file.broken ? catalog.resolve('combat config', file) : config.value || undefined;
}

function evaluatorAttacks(lineage: Lineage, reader: AssetReader): WrittenAttack[] {
  const { parameters } = lineage;
  const config = combatConfig(lineage, reader);
  if (typeof config !== 'object' || known(parameters.get('UseCombatActionEvaluator'))?.value === false) return [];
  const members = (holder: Located, ...path: string[]): Binding[] => {
    const list = parameters.bind(holder, ...path);
    const keys = Array.isArray(list.value)
      ? [...list.value.keys()]
      : isObject(list.value)
        ? liveEntries(list.value).map(([key]) => key)
        : [];
    return keys.map((key) => parameters.bind(list, key));
  };
  return [
    ...members(config, 'CombatActionEvaluator', 'ActionSets').flatMap((set) =>
      members(set, 'BasicAttacks', 'Attacks').flatMap((root) => {
        const field = (name: string): Binding => parameters.bind(set, 'BasicAttacks', name);
        const rotation = field('Randomise').value === true ? undefined : set;
        return attack(root, field('InteractionVars'), field('CooldownRange')).map((each) => ({
          ...each,
          pause: field('CooldownRange').value === undefined ? 0 : each.pause,
          rotation,
        }));
      }),
    ),
    ...members(config, 'CombatActionEvaluator', 'AvailableActions').flatMap((action) =>
      attack(parameters.bind(action, 'Ability'), parameters.bind(action, 'InteractionVars')).map((each) => ({
        ...each,
        pause: 0,
        hold: holdOf(action),
      })),
    ),
  ];
}

function holdOf(action: Binding): number | undefined {
  const seconds = known(action.parameters.bind(action, 'ChargeFor'))?.value;
  return typeof seconds === 'number' ? seconds : undefined;
}

/** Where in the instructions a part stands. */
type Setting = Pick<WrittenAttack, 'rotation' | 'casual'> & { readonly components: readonly AssetFile[] };

function instructedAttacks(
  base: AssetFile,
  parameters: Parameters,
  reader: AssetReader,
  role: AssetFile,
): WrittenAttack[] {
  const found: WrittenAttack[] = [];
  const unloaded: WrittenAttack[] = [];
  const pending: [Binding, Setting][] = [[parameters.bind(base, 'Instructions'), { components: [] }]];
  for (let steps = 0, next = pending.pop(); next; next = pending.pop()) {
    const [node, setting] = next;
    const { components, rotation, casual } = setting;
    const { value, parameters: seen } = node;
    if (++steps > packLimits.steps || components.length > packLimits.chainDepth) {
      const message = `its instructions unfold to more than ${packLimits.steps} parts or ${packLimits.chainDepth} levels of components, which is the limit.`;
      throw problemError(role.locate([]), 'limit', message, 'Use fewer components.');
    }
    if (typeof value !== 'object' || value === null) continue;
    if ('Enabled' in value && known(seen.bind(node, 'Enabled'))?.value === false) continue;
    if (valueAt(value, ['Type']) === 'Attack') {
      const written = attack(
        seen.bind(node, 'Attack'),
        seen.bind(node, 'InteractionVars'),
        seen.bind(node, 'AttackPauseRange'),
      );
      const how = { rotation, hold: holdOf(node), casual: casual || valueAt(value, ['DamageFriendlies']) === true };
      found.push(...written.map((each) => ({ ...each, ...how, pause: 'AttackPauseRange' in value ? each.pause : 0 })));
    } else if ('Reference' in value) {
      const reference = known(seen.bind(node, 'Reference'));
      const id = String(reference?.value);
      const component = reader.catalog.get('role', id);
      const given = seen.modifications(node);
      if (!component || component.broken) {
        found.push(...attack(given.get('Attack'), undefined, given.get('AttackPauseRange')));
        if (reference && !('Local' in value) && /Attack/.test([id, ...given.keys()].join()))
          unloaded.push({ root: reference, isMissing: true });
      } else if (components.includes(component)) {
        reader.problems.push(
          cycle(
            node,
            'Reference',
            components.slice(components.indexOf(component)).map(({ id }) => id),
          ),
        );
      } else
        pending.push([
          new Parameters(component, given, reader.problems).bind(component, 'Content'),
          { rotation, casual: casual || NAMES_CASUAL.test(id), components: [...components, component] },
        ]);
    } else {
      const inner = liveEntries(value).filter(([, part]) => typeof part === 'object');
      const state = valueAt(value, ['Sensor', 'State']);
      const inState = typeof state === 'string' && NAMES_CASUAL.test(state) ? { ...setting, casual: true } : setting;
      // A blocking list of actions runs them one after another.
      const blocks = valueAt(value, ['ActionsBlocking']) === true || valueAt(value, ['Blocking']) === true;
      const inList = { ...inState, rotation: blocks ? (rotation ?? node) : undefined };
      for (const [key] of inner.reverse())
        pending.push([seen.bind(node, Array.isArray(value) ? Number(key) : key), key === 'Actions' ? inList : inState]);
    }
  }
  return found.length > 0 || known(parameters.get('Attack'))?.value ? found : unloaded.slice(0, 1);
}
