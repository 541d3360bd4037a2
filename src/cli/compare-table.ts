import { limits, plainText } from '../engine/index.ts';
import type { Comparison, Matchup, MoveRow, Spread } from '../sim/browser.ts';
import { colors, formatNumber, table } from './output.ts';

/** A label, then a cell for each gear set. A heading has no cells. */
type Row = readonly string[];

const NAME_LENGTH = 40;
const PIPED_WIDTH = 120;

export function comparisonLines(title: string, comparison: Comparison): string[] {
  const { sets, effectiveHealth, moves, settings } = comparison;
  const known = moves.filter(({ unknown }) => unknown === null);
  const labels = moveLabels(known);
  const moveSection = (heading: string, cell: (matchup: Matchup) => string): Row[] =>
    section(
      heading,
      known.map(({ against }, row) => [labels[row] ?? '', ...against.map((each) => (each ? cell(each) : '?'))]),
    );
  const survives = `>${settings.maxHits}`;
  const rows: Row[] = [
    ['', ...sets.map(({ name }) => colors.bold(plainText(name, NAME_LENGTH)))],
    [colors.bold('Health'), ...sets.map(({ health }) => formatNumber(health, 1))],
    ...section(
      'Effective health',
      effectiveHealth.map(({ cause, against }) => [
        plainText(cause, NAME_LENGTH),
        ...against.map((spread) =>
          spread ? spreadText(spread, 0) : `>${formatNumber(settings.amount * settings.maxHits, 0)}`,
        ),
      ]),
    ),
    ...moveSection('Damage a hit', ({ damage }) => spreadText(damage, 1)),
    ...moveSection(
      'Hits to kill',
      ({ hitsToKill, broken }) => (broken.length > 0 ? '*' : '') + (hitsToKill ? spreadText(hitsToKill, 1) : survives),
    ),
  ];
  return [
    colors.bold(plainText(title, 200)),
    '',
    ...inBlocks(rows),
    ...unknownLines(moves),
    '',
    ...footnotes(comparison),
  ];
}

function section(heading: string, rows: readonly Row[]): Row[] {
  return rows.length === 0
    ? []
    : [[''], [colors.bold(heading)], ...rows.map(([label, ...cells]) => [`  ${label}`, ...cells])];
}

/** A move is named only where it tells rows apart, and a weapon only on its first row. */
function moveLabels(rows: readonly MoveRow[]): string[] {
  const named = new Set(rows.map(({ move }) => move)).size > 1;
  const cells = rows.map(({ weapon, move }, index) => [
    rows[index - 1]?.weapon === weapon ? '' : plainText(weapon, NAME_LENGTH),
    named ? colors.dim(plainText(move, NAME_LENGTH)) : '',
  ]);
  return table(cells, 'l');
}

function spreadText({ mean, min, max }: Spread, digits: number): string {
  // A scratch must not read as no damage at all.
  const text = (value: number): string =>
    value < 1 ? String(Number(value.toPrecision(2))) : formatNumber(value, digits);
  return text(min) === text(max) ? text(mean) : `${text(mean)} ${colors.dim(`(${text(min)}–${text(max)})`)}`;
}

/** The sets that do not fit the width go in a table below. */
function inBlocks(rows: readonly Row[]): string[] {
  const width = process.stdout.columns || PIPED_WIDTH;
  const count = (rows[0]?.length ?? 1) - 1;
  const block = (from: number, to: number): string[] =>
    table(rows.map(([label = '', ...cells]) => [label, ...cells.slice(from, to)]));
  const fits = (lines: string[]): boolean => plainText(lines[0] ?? '', limits.messageLength * 10).length <= width;
  const lines: string[] = [];
  for (let from = 0, to = 1; from < count; from = to++) {
    while (to < count && fits(block(from, to + 1))) to++;
    lines.push(...(from > 0 ? [''] : []), ...block(from, to));
  }
  return lines;
}

function unknownLines(moves: readonly MoveRow[]): string[] {
  const rows = moves.flatMap(({ weapon, move, unknown }) =>
    unknown === null
      ? []
      : [[`  ${plainText(weapon, NAME_LENGTH)}`, plainText(move, NAME_LENGTH), colors.dim(plainText(unknown, 300))]],
  );
  return rows.length === 0 ? [] : ['', colors.bold('Damage unknown'), ...table(rows, 'l')];
}

function footnotes({ settings, moves, effectiveHealth, warnings }: Comparison): string[] {
  const matchups = moves.flatMap(({ against }) => against.filter((each) => each !== null));
  const spreads = [
    ...matchups.flatMap(({ damage, hitsToKill }) => [damage, hitsToKill]),
    ...effectiveHealth.flatMap(({ against }) => against),
  ];
  const cancellers = new Set(matchups.flatMap(({ cancelledBy }) => cancelledBy ?? []));
  const notes = [
    `A swing every ${settings.every} s, ${settings.healing ? 'with' : 'and no'} healing. Effective health is the raw damage that kills, in blows of ${formatNumber(settings.amount)}.`,
    spreads.some((spread) => spread && spread.min !== spread.max) &&
      `Mean (least–most), over up to ${settings.runs} kills each.`,
    matchups.some(({ effectDamage }) => effectDamage > 0) &&
      'Effects such as burns count towards hits to kill, and not in damage a hit.',
    spreads.includes(null) && `> Still alive after ${settings.maxHits} hits.`,
    matchups.some(({ broken }) => broken.length > 0) && '* Armor or a weapon wore out on the way.',
    ...[...cancellers].map((step) => `The step "${step}" cancelled every swing in some cells.`),
    ...warnings,
  ];
  return notes.flatMap((note) => (note ? colors.dim(plainText(note, 300)) : []));
}
