import type * as v from 'valibot';
import type { formatRange } from './schemas.ts';

type Format = readonly [major: number, minor: number];
type Range = v.InferOutput<typeof formatRange>;

/** A pack's two halves, each with formats of its own. */
export const FOLDERS = ['data', 'assets'] as const;
export type Folder = (typeof FOLDERS)[number];

export interface Version extends Readonly<Record<Folder, Format>> {
  readonly name: string;
}

const USUAL: Version = { name: '1.21.11', data: [94, 1], assets: [75, 0] };
export const OLDEST: Version = { name: '1.21', data: [48, 0], assets: [34, 0] };
export const NEWEST: Version = { name: '26.3', data: [121, 0], assets: [97, 1] };

/** Each release that changed a format. */
const RELEASES: readonly Version[] = [
  OLDEST,
  { name: '1.21.2', data: [57, 0], assets: [42, 0] },
  { name: '1.21.4', data: [61, 0], assets: [46, 0] },
  { name: '1.21.5', data: [71, 0], assets: [55, 0] },
  { name: '1.21.6', data: [80, 0], assets: [63, 0] },
  { name: '1.21.7', data: [81, 0], assets: [64, 0] },
  { name: '1.21.9', data: [88, 0], assets: [69, 0] },
  USUAL,
  { name: '26.1', data: [101, 1], assets: [84, 0] },
  { name: '26.2', data: [107, 1], assets: [88, 0] },
  NEWEST,
];

/** `94.1` is `[94, 1]`. A bare 94 starts at 94.0 as a lower end, and takes in every 94.x as an upper one. */
function formatOf(written: number | readonly number[] | undefined, usualMinor: number): Format {
  const [major = Number.NaN, minor = usualMinor] =
    typeof written === 'number' ? String(written).split('.').map(Number) : (written ?? []);
  return [major, minor];
}

const isAtMost = ([major, minor]: Format, most: Format): boolean =>
  major < most[0] || (major === most[0] && minor <= most[1]);

function endsOf({ formats = [], min_format, max_format }: Range): [least: Format, most: Format] {
  const range = [formats]
    .flat()
    .flatMap((end) => (typeof end === 'number' ? end : [end.min_inclusive, end.max_inclusive]));
  return [formatOf(min_format ?? range[0], 0), formatOf(max_format ?? range.at(-1), Infinity)];
}

export function covers(range: Range, format: Format): boolean {
  const [least, most] = endsOf(range);
  return isAtMost(least, format) && isAtMost(format, most);
}

/**
 * The newest release that a pack says it is for. One that names no release, such as a snapshot's, is taken at its own
 * format, and one that says nothing as for the version that the rules play.
 */
export function versionOf(range: Range, folder: Folder): Version {
  const release = RELEASES.findLast((each) => covers(range, each[folder]));
  const [least, most] = endsOf(range);
  if (release !== undefined || Number.isNaN(most[0])) return release ?? USUAL;
  const own: Format = [most[0], Number.isFinite(most[1]) ? most[1] : least[0] === most[0] ? least[1] : 0];
  const before = RELEASES.findLast((each) => isAtMost(each[folder], own)) ?? OLDEST;
  return { ...before, name: `format ${own[0]}`, [folder]: own };
}

export const isNewerThanKnown = ({ data }: Version): boolean => !isAtMost(data, NEWEST.data);
export const isOlderThanKnown = ({ data }: Version): boolean => !isAtMost(OLDEST.data, data);
