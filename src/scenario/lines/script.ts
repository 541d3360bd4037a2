import type { z } from 'zod';
import { describeUnknown, type FieldPath, type Loose } from '../../engine/index.ts';
import { type Problem, ProblemError, problemError, quote } from '../../packs/problems/index.ts';
import type { Kit } from '../format/kit.ts';
import { scenarioLimits } from '../limits.ts';
import { readPart } from '../located.ts';
import { isTable, type ScenarioSource } from '../source/parse.ts';
import type { Line, Verb } from './line.ts';
import { CALLS, VERBS } from './verbs.ts';

const MOST_PROBLEMS = 20;

/** Checks every line before any is played. Throws a `ProblemError` with the faults of several. */
export function readScript(source: ScenarioSource, kit: Kit, script: readonly unknown[]): Line[] {
  const schemas = new Map<Verb, z.ZodType>();
  const problems: Problem[] = [];
  let seconds = 0;

  function readLines(given: readonly unknown[], at: FieldPath, verbs: typeof VERBS): Line[] {
    const lines: Line[] = [];
    for (const [index, line] of given.entries()) {
      if (problems.length >= MOST_PROBLEMS) break;
      try {
        lines.push(readLine(line, [...at, index], verbs));
      } catch (error) {
        if (!(error instanceof ProblemError)) throw error;
        for (const problem of error.problems) problems.push(problem);
      }
    }
    return lines;
  }

  function readLine(given: unknown, at: FieldPath, verbs: typeof VERBS): Line {
    const name = nameOf(source, kit, given, at, verbs);
    const verb = verbs[name] as Verb;
    const path = [...at, name];
    if (!schemas.has(verb)) schemas.set(verb, verb.args(kit));
    const args: Loose = readPart(source, path, schemas.get(verb) as z.ZodType, (given as Loose)[name]);
    if (name === 'at') args.do = readLines(args.do, [...path, 'do'], CALLS);
    const wasWithinLimit = seconds <= scenarioLimits.seconds;
    seconds += verb.seconds?.(args) ?? 0;
    if (wasWithinLimit && seconds > scenarioLimits.seconds) {
      const message = `the script runs for more than ${scenarioLimits.seconds} seconds, which is the limit.`;
      throw problemError(source.locate(path), 'limit', message, 'Times are in seconds; shorten them.');
    }
    return { name, verb, args, path };
  }

  const lines = readLines(script, ['script'], VERBS);
  if (problems.length > 0) throw new ProblemError(problems);
  return lines;
}

function nameOf(source: ScenarioSource, kit: Kit, line: unknown, at: FieldPath, verbs: typeof VERBS): string {
  const [name, second] = isTable(line) ? Object.keys(line) : [];
  if (name === undefined) {
    throw problemError(source.locate(at), 'wrong-type', 'a line is one call.', 'Write it as in "- wait: 1".');
  }
  if (!Object.hasOwn(VERBS, name) && kit.rules.actions.has(name)) {
    const remedy = `Write "- act: { action: ${name}, target: ... }".`;
    throw problemError(source.locate([...at, name], 'key'), 'unknown-field', `${quote(name)} is an action.`, remedy);
  }
  if (!Object.hasOwn(verbs, name)) {
    const message = Object.hasOwn(VERBS, name)
      ? `${quote(name)} cannot be played inside an event.`
      : describeUnknown('line', name, Object.keys(verbs));
    throw problemError(source.locate([...at, name], 'key'), 'unknown-field', message, '');
  }
  if (second !== undefined) {
    const message = `a line is one call, and this one has both ${quote(name)} and ${quote(second)}.`;
    const remedy = `Start a new line with "-", or indent it further if it is part of ${quote(name)}.`;
    throw problemError(source.locate([...at, second], 'key'), 'unknown-field', message, remedy);
  }
  return name;
}
