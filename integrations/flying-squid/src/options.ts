import { randomInt } from 'node:crypto';
import { describeUnknown, type Loose, type Rules, ScatheError } from 'scathe';
import { java } from 'scathe/java';
import { lce } from 'scathe/lce';
import { type Server, since } from './host.ts';

export interface CombatOptions {
  /** Either rule set, or rules made from one. By default `lce` on 1.8, which has no attack charge, and `java` later. */
  rules?: 'lce' | 'java' | Rules<Loose>;
  /** Options of the rule set, such as `keepInventory`. */
  options?: Record<string, unknown>;
  /** Blocks from the eyes to the target's box. The default of 4 is the client's 3, and 1 for lag. */
  reach?: number;
  /** Random by default. */
  seed?: number;
}

const KEYS = ['rules', 'options', 'reach', 'seed'];
const RULE_SETS = new Map<string, () => Rules<Loose>>([
  ['lce', lce],
  ['java', java],
]);
const DIFFICULTIES = ['peaceful', 'easy', 'normal', 'hard'];
/** 64 blocks under the lowest block of a world from 1.18 on. */
const DEEP_VOID = -128;

export function rulesFor(serv: Server, given: CombatOptions['rules']): Rules<Loose> {
  const chosen = given ?? (since(serv, '1.9') ? 'java' : 'lce');
  const rules = typeof chosen === 'string' ? RULE_SETS.get(chosen)?.() : chosen;
  if (rules?.actions?.has('exert')) return rules;
  throw new ScatheError('rules must be "lce", "java", or rules made from lce() or java()', ['rules']);
}

/** Fills in what the server knows. Clients are told the server's difficulty, so the two have to agree. */
function fitted(serv: Server, rules: Rules<Loose>): Rules<Loose> {
  const untouched = (name: string): boolean => rules.options[name] === rules.optionFields[name]?.initial;
  const difficulty = DIFFICULTIES[serv.difficulty ?? -1] ?? rules.options.difficulty;
  if (difficulty !== rules.options.difficulty && !untouched('difficulty')) {
    throw new ScatheError(
      `the rules are set to ${rules.options.difficulty} and the server to ${difficulty}. Set only the server's difficulty`,
      ['difficulty'],
    );
  }
  serv.difficulty = DIFFICULTIES.indexOf(difficulty);
  const voidY = untouched('voidY') && serv.supportFeature('tallWorld') ? DEEP_VOID : rules.options.voidY;
  return rules.withOptions({ difficulty, voidY });
}

export function readOptions(serv: Server, given: CombatOptions): { rules: Rules; reach: number; seed: number } {
  const stray = Object.keys(given).find((key) => !KEYS.includes(key));
  if (stray !== undefined) throw new ScatheError(describeUnknown('setting', stray, KEYS), [stray]);
  const { options = {}, reach = 4, seed = randomInt(2 ** 32) } = given;
  if (!Number.isFinite(reach) || reach <= 0) throw new ScatheError('reach must be a number above 0', ['reach']);
  return { rules: fitted(serv, rulesFor(serv, given.rules).withOptions(options)), reach, seed };
}
