import type { Rules } from '../../../src/engine/index.ts';
import type { FileSource } from '../../../src/packs/files/source.ts';
import { problemError } from '../../../src/packs/problems/index.ts';
import { parseScenario, prepareScenario, type Scenario, type ScenarioSource } from '../../../src/scenario/browser.ts';
import { builtOn, loadRuleSet, type RuleSetName } from '../../../src/scenario/rule-sets.ts';
import { isTable } from '../../../src/scenario/source/parse.ts';
import { withTypedItems } from '../../../src/scenario/typed-items.ts';
import { packNamed } from '../pack-names.ts';
import { fileNameFor } from '../scenario-file.ts';
import { headerOf } from './header.ts';
import { ownRules } from './own-rules.ts';
import { openPack } from './sources.ts';
import type { Input, PackInput } from './types.ts';

/** A scenario's rules, which stand whatever is wrong with its entities or its script. */
export interface Setting {
  readonly source: ScenarioSource;
  readonly rules: Rules;
  readonly locale: string;
  readonly notes: Scenario['notes'];
  /** Before the scenario's own content. */
  readonly packed: Rules;
  /** The rule set alone. */
  readonly builtIn: Rules;
  /** The same, if packs or a module added to it. */
  readonly base: Rules | undefined;
}

let last: { key: string; packed: Scenario } | undefined;

export async function settingOf(
  input: Input,
  source = parseScenario(input.text, fileNameFor(input.text)),
): Promise<Setting> {
  const { packs } = input;
  // It says what is wrong with a text that is no table.
  if (!isTable(source.value)) await prepareScenario(source);
  const {
    rules,
    module,
    packs: names,
    gameplayConfig,
    entities,
    script,
    ...rest
  } = source.value as Record<string, unknown>;
  const top = { rules, module, packs: names, gameplayConfig };
  // Reading packs is the slow part, and most edits leave these four lines alone.
  const key = JSON.stringify([top, packs.map(({ id }) => id), input.module?.url]);
  const exported = { rules: typeof module === 'string' ? await rulesNamed(module, input, source) : undefined };
  const openPack = (name: string): Promise<FileSource> => openNamed(packs, name);
  const host = { openPack, importModule: async () => exported };
  const packed = last?.key === key ? last.packed : await prepareScenario({ ...source, value: top }, host);
  last = { key, packed };
  const own = await prepareScenario({ ...source, value: rest }, { rules: packed.rules });
  const header = headerOf(source.value);
  const ruleSet = exported.rules === undefined ? (header.rules as RuleSetName) : await builtOn(exported.rules);
  const builtIn = await loadRuleSet(ruleSet ?? 'basic');
  const base = ruleSet !== null && (header.packs.length > 0 || exported.rules) ? builtIn : undefined;
  // Playing the scenario says what is wrong with one, and where.
  const typed = await withTypedItems(source, ['entities'], own.rules).catch(() => own.rules);
  return {
    source,
    rules: typed,
    locale: own.locale,
    notes: [...packed.notes, ...own.notes],
    packed: packed.rules,
    builtIn,
    base,
  };
}

export async function scenarioIn({ source, rules, notes }: Setting): Promise<Scenario> {
  const { title, seed, locale, restore, entities, script } = source.value as Record<string, unknown>;
  const value = { title, seed, locale, restore, entities, script };
  return { ...(await prepareScenario({ ...source, value }, { rules })), notes };
}

/** A scenario's `module` only says that it wants the code that the command line named. It can never choose other code. */
function rulesNamed(path: string, { module }: Input, source: ScenarioSource): Promise<Rules> {
  if (module !== undefined && compiledName(path) === compiledName(module.name)) return ownRules(module);
  const remedy =
    module === undefined ? 'If you trust it, start "scathe lab" with --module.' : `This lab has "${module.name}".`;
  const message = 'a module is code, which is never run here unless the command line names it.';
  throw problemError(source.locate(['module']), 'module', message, remedy);
}

/** To TypeScript, `rules.js` and `rules.ts` are one module. */
function compiledName(path: string): string {
  return path.replace(/^.*[\\/]/, '').replace(/\.([cm]?)tsx?$/, '.$1js');
}

function openNamed(packs: readonly PackInput[], name: string): Promise<FileSource> {
  const pack = packNamed(packs, name);
  if (pack === undefined) throw new Error(`the pack "${name}" is not loaded. Drop its folder or zip on this page.`);
  return openPack(pack);
}
