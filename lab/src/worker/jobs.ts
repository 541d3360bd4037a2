import { checkSources } from '../../../src/packs/load.ts';
import { type Problem, ProblemError, parseScenario } from '../../../src/scenario/browser.ts';
import type { RuleSetName } from '../../../src/scenario/rule-sets.ts';
import { type Comparison, compare, type SimReport, simulate } from '../../../src/sim/browser.ts';
import { SCENARIO_FILE } from '../scenario-file.ts';
import { deathsOf } from './deaths.ts';
import { formOf } from './form.ts';
import { headerOf, prepare } from './prepare.ts';
import { replayOf } from './replay.ts';
import { gameOf, openPack, packNamed } from './sources.ts';
import { starterText } from './starter.ts';
import type { Deaths, Input, Inspection, PackSummary } from './types.ts';

export interface Context {
  readonly signal: AbortSignal;
  progress(fraction: number): void;
}

export interface CompareSettings {
  readonly every: number;
  readonly healing: boolean;
}

type Packs = Pick<Input, 'packs'>;

export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof ProblemError) return error.problems;
  const message = error instanceof Error ? error.message : String(error);
  return [{ severity: 'error', code: 'failed', file: SCENARIO_FILE, message }];
}

/** Goes as far as it can, so that the controls stay in use while a later stage fails. */
async function inspect(input: Input): Promise<Inspection> {
  let found: Inspection = { header: null, form: null, replay: null, problems: [] };
  try {
    found = { ...found, header: headerOf(parseScenario(input.text, SCENARIO_FILE)) };
    const prepared = await prepare(input);
    found = { ...found, form: formOf(prepared) };
    return { ...found, ...replayOf(prepared.scenario) };
  } catch (error) {
    return { ...found, problems: problemsOf(error) };
  }
}

async function odds(input: Input & { runs: number }, { signal, progress }: Context): Promise<SimReport | null> {
  const { scenario } = await prepare(input);
  if (!scenario.hasFight) return null;
  return simulate(scenario, { runs: input.runs, signal, onProgress: ({ done, total }) => progress(done / total) });
}

async function comparison(input: Input & CompareSettings): Promise<Comparison> {
  const { scenario, base } = await prepare(input);
  return compare(scenario.rules, { base, locale: scenario.locale, every: input.every, healing: input.healing });
}

async function deaths(input: Input & { locale: string | null }): Promise<Deaths> {
  return deathsOf(await prepare(input), input.locale);
}

/** Of the packs that the scenario names, in its order, and then of the others that are loaded. Null with none. */
async function findings({ packs, names }: Packs & { names: string[] }): Promise<readonly Problem[] | null> {
  const all = [...names.flatMap((name) => packNamed(packs, name) ?? []), ...packs];
  const distinct = [...new Map(all.map((pack) => [pack.name, pack])).values()];
  if (distinct.length === 0) return null;
  return (await checkSources(await Promise.all(distinct.map(openPack)))).findings;
}

function identify({ packs }: Packs): Promise<PackSummary[]> {
  return Promise.all(packs.map(async (pack) => ({ name: pack.name, game: await gameOf(pack) })));
}

/** With those of the packs that are for these rules. */
async function starter({ rules, packs }: Packs & { rules: RuleSetName }): Promise<string> {
  const games = await Promise.all(packs.map(gameOf));
  const fitting = packs.filter((_, at) => games[at] === rules);
  return starterText(rules, fitting);
}

export const jobs = { inspect, odds, comparison, deaths, findings, identify, starter };

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobValue<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
