import { ScatheError } from '../../engine/index.ts';
import { DEFAULT_RUNS } from '../fights/drive.ts';
import type { Progress, SimOptions, SimReport } from '../fights/types.ts';
import { areAlike, inertAt } from './inert.ts';
import { sideOf } from './side.ts';
import type { Search, SearchPoint, SearchReport } from './types.ts';
import type { Trial } from './vary.ts';

/** The range is first tried in this many parts, so that a result that rises and falls again is not missed. */
const PARTS = 8;
const MOST_STEPS = 1e9;
/** How far a mean time may be from the wanted one, and how many fights may run out of time, as fractions. */
const TIME_TOLERANCE = 0.01;

/** Walks from `from` towards `to`, and halves each part in which the result passes the wanted one. */
export async function searchWith(search: Search, options: SimOptions, trial: Trial): Promise<SearchReport> {
  const { path, from, to, winRate, timeToKill } = search;
  const wanted = wantedOf(search);
  const step = stepOf(search);
  const last = Math.ceil(Math.abs(to - from) / step - 1e-9);
  const valueAt = (index: number): number =>
    index === last ? to : Number((from + Math.sign(to - from) * step * index).toFixed(10));
  const playAt = (value: number, how: SimOptions): Promise<SimReport> => trial.playAt([{ path, value }], how);

  // A range that goes too far, or an unknown side, is refused before the long wait.
  const brief = { runs: 1, seed: options.seed, signal: options.signal };
  await playAt(to, brief);
  const first = await playAt(from, brief);
  const side = winRate === undefined || first.runs === 0 ? null : sideOf(first, search.side);

  const runs = options.runs ?? DEFAULT_RUNS;
  const likely = PARTS + 1 + Math.ceil(Math.log2(Math.max(1, last / PARTS)));
  const tried = new Map<number, SearchPoint>();
  const onProgress = ({ done, threads }: Progress): void =>
    options.onProgress?.({ done: tried.size * runs + done, total: Math.max(likely, tried.size + 1) * runs, threads });
  /** Which side of the wanted result a value is on. NaN once it has been stopped. */
  async function signAt(index: number): Promise<number> {
    if (!tried.has(index) && !options.signal?.aborted) {
      const value = valueAt(index);
      const report = await playAt(value, { ...options, onProgress });
      if (report.runs === runs) tried.set(index, pointOf(value, report, side, wanted));
    }
    return Math.sign((tried.get(index)?.result ?? NaN) - wanted);
  }

  const nearest = (points: SearchPoint[]): SearchPoint | undefined =>
    points.sort((one, other) => Math.abs(one.result - wanted) - Math.abs(other.result - wanted))[0];
  let answer: SearchPoint | undefined;
  let jump: SearchPoint[] | undefined;
  for (let part = 0; part < PARTS && answer === undefined; part++) {
    let [low, high] = [part, part + 1].map((edge) => Math.round((edge * last) / PARTS)) as [number, number];
    const sign = await signAt(low);
    if (sign === 0) high = low;
    else if (sign === (await signAt(high))) continue;
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      if ((await signAt(middle)) === sign) low = middle;
      else high = middle;
    }
    const ends = [low, high].flatMap((index) => tried.get(index) ?? []);
    answer = nearest(ends.filter(({ matches }) => matches));
    jump ??= ends;
  }

  const isInert = (): boolean => areAlike(Array.from(tried.values(), ({ report }) => report));
  // A first value that happens to give the result proves nothing about the path.
  if (tried.size === 1 || isInert()) await signAt(last);
  const inert = isInert() ? await inertAt(path, [], trial, options) : null;

  const points = [...tried.values()].sort((one, other) => one.value - other.value);
  answer ??= nearest(points.filter(({ matches }) => matches));
  function outcome(): SearchReport['outcome'] {
    if (options.signal?.aborted) return 'stopped';
    if (inert !== null) return 'inert';
    if (answer !== undefined) return 'found';
    const short = (jump ?? points).some(({ report, result }) => isCutShort(report) && (jump || result <= wanted));
    if (timeToKill !== undefined && short) return 'time-up';
    return jump === undefined ? 'out-of-range' : 'jump';
  }
  const ended = outcome();
  return {
    ...{ path, from, to, step, winRate: winRate ?? null, side, timeToKill: timeToKill ?? null },
    outcome: ended,
    inert: ended === 'inert' ? inert : null,
    value: ended === 'found' ? (answer?.value ?? null) : null,
    between: ended === 'jump' ? (jump ?? []).map(({ value }) => value).sort((one, other) => one - other) : null,
    points,
  };
}

function wantedOf({ winRate, timeToKill }: Search): number {
  if (winRate !== undefined && timeToKill === undefined) {
    if (winRate >= 0 && winRate <= 1) return winRate;
    throw new ScatheError(`winRate must be from 0 to 1, not ${winRate}`, ['winRate']);
  }
  if (timeToKill === undefined || winRate !== undefined) throw new ScatheError('give one of winRate and timeToKill');
  if (timeToKill > 0 && Number.isFinite(timeToKill)) return timeToKill;
  throw new ScatheError(`the time to kill must be above 0, not ${timeToKill}`, ['timeToKill']);
}

/** By default a power of ten that gives 100 to 1,000 steps. */
function stepOf({ from, to, step }: Search): number {
  const span = Math.abs(to - from);
  if (!(span > 0 && Number.isFinite(span))) throw new ScatheError('a search needs a range with two different ends');
  if (step === undefined) return Number(`1e${Math.floor(Math.log10(span) + 1e-9) - 2}`);
  if (step > 0 && Number.isFinite(step) && span / step <= MOST_STEPS) return step;
  throw new ScatheError(`the step must be ${span / MOST_STEPS} or more, not ${step}`, ['step']);
}

function isCutShort({ timeouts }: SimReport): boolean {
  return timeouts.rate > TIME_TOLERANCE;
}

function pointOf(value: number, report: SimReport, side: string | null, wanted: number): SearchPoint {
  const wins = report.sides.find((each) => each.side === side)?.wins;
  if (wins !== undefined)
    return { value, result: wins.rate, matches: wins.low <= wanted && wanted <= wins.high, report };
  // A fight that ran out of time counts at its full length. Left out, it would make a slow kill look quick.
  const { seconds } = report;
  const matches = !isCutShort(report) && Math.abs(seconds - wanted) <= wanted * TIME_TOLERANCE;
  return { value, result: seconds, matches, report };
}
