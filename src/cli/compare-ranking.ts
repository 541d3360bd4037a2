import { plainText } from '../engine/index.ts';
import { groupBy } from '../packs/group-by.ts';
import type { Ranking } from '../sim/browser.ts';
import { shareOf } from '../sim/compare/outfits.ts';
import { OUTLIER_FACTOR } from '../sim/compare/rank.ts';
import type { Attacks, Gain, MoveFigures, Ranked } from '../sim/compare/rank-types.ts';
import { colors, formatNumber, table } from './output.ts';
import { bonusText, drawbacksText, rankingNotes } from './words/ranking.ts';

const [TOP, BOTTOM] = [5, 2];
const NAME_LENGTH = 32;
const MARKS = { high: colors.yellow('▲'), low: colors.yellow('▼') };

/** `whole` keeps the middle of a long list too. */
export function rankingLines(ranking: Ranking, whole: boolean): string[] {
  const { yardstick } = ranking;
  const isKnown = ({ usual }: Attacks): boolean => usual !== null;
  const weapons = ranking.weapons.filter(isKnown);
  const { armor, mobs } = ranking;
  const hits = (count: number | null): string => (count === null ? 'survives' : formatNumber(count, 1));
  const move = (figures: MoveFigures | null): string[] =>
    figures
      ? [formatNumber(figures.damage, 1), colors.dim(plainText(figures.move.replace(/_Damage/, ''), 22))]
      : ['', ''];
  const marks = ({ unknownMoves, hasCaveat }: Attacks): string =>
    colors.dim([hasCaveat && '*', unknownMoves > 0 && `+${unknownMoves} unknown`].filter(Boolean).join(' '));
  const hasPace = [...weapons, ...mobs].some(({ perSecond }) => perSecond !== null);
  const pace = ({ perSecond, usual }: Attacks): string[] =>
    hasPace ? [perSecond !== null ? formatNumber(perSecond, 1) : usual ? colors.dim('unknown') : ''] : [];
  const [perSecond, lead] = hasPace ? [['Damage a second'], 'lr'] : [[], 'l'];
  const unpaced = [...weapons, ...mobs].filter(({ unknownPace }) => unknownPace !== null);
  const reasons = Array.from(
    groupBy(unpaced, ({ unknownPace }) => unknownPace),
    ([why, rows]) =>
      `Pace unknown for ${namesOf(
        rows.flatMap(({ names }) => names),
        3,
      )}: ${why}`,
  );
  const hasBonus = armor.some(({ damageBonus }) => damageBonus !== 0);

  function list<Row extends Ranked>(
    header: string[],
    align: string,
    rows: readonly Row[],
    cells: (row: Row) => string[],
  ): string[] {
    if (rows.length === 0) return [];
    const all = rows.map((row) => [
      `${row.outlier ? MARKS[row.outlier] : ' '} ${namesOf(row.names, whole ? 3 : 1)}`,
      ...cells(row),
    ]);
    const hidden = whole ? 0 : all.length - TOP - BOTTOM;
    if (hidden > 1) all.splice(TOP, hidden, [colors.dim(`  … ${hidden} more`)]);
    return ['', ...table([header.map((text) => colors.bold(text)), ...all], align)];
  }
  const unknown = ranking.weapons.filter((row) => !isKnown(row)).flatMap(({ names }) => names);
  const measured = ranking.enchantments.filter((row) => row.perSecond ?? row.perHit ?? row.effectiveHealth);
  const idle = groupBy(
    ranking.enchantments.filter((row) => !measured.includes(row)),
    ({ caveat }) => (caveat === null ? 'No change to these figures' : 'No change, but not played in full'),
  );
  const said = rankingNotes(ranking);
  const notes = [
    said.attacks,
    said.order,
    ...(whole ? reasons : []),
    said.armor,
    said.mobs,
    said.enchantments,
    ...ranking.enchantments.map(({ caveat }) => whole && caveat),
    !whole &&
      measured.some(({ caveat }) => caveat) &&
      '* Part of the enchantment is not played, and --full says which.',
    [...weapons, ...armor, ...mobs].some(({ outlier }) => outlier) &&
      `▲ ▼ ${OUTLIER_FACTOR} times above or below the median.`,
    [...weapons, ...armor, ...mobs].some(({ hasCaveat }) => hasCaveat) &&
      '* The figure comes with a note, which --weapons NAME or --sets NAME shows.',
    said.standIn,
    !whole && 'For every move against every set, add --full.',
  ];
  return [
    ...list(
      ['Weapons', ...perSecond, hasPace ? 'A hit' : 'Damage a hit', '', 'Hits to kill', 'Strongest', '', ''],
      `${lead}rlrrl`,
      weapons,
      (row) => [
        ...pace(row),
        ...move(row.usual),
        hits(row.usual?.hitsToKill ?? null),
        ...move(row.strongest?.move === row.usual?.move ? null : row.strongest),
        marks(row),
      ],
    ),
    ...(unknown.length > 0 ? ['', `${colors.bold('Damage unknown:')} ${namesOf(unknown, whole ? Infinity : 3)}`] : []),
    ...list(['Armor', 'Effective health', 'Health', hasBonus ? 'Damage dealt' : ''], 'lr', armor, (row) => [
      hits(row.effectiveHealth),
      formatNumber(row.health, 1),
      bonusText(row.damageBonus),
      row.hasCaveat ? colors.dim('*') : '',
    ]),
    ...list(
      ['Mobs', ...perSecond, 'Strongest hit', '', 'Hits to kill', 'Health', 'Hits to die', ''],
      `${lead}rlrrrl`,
      mobs,
      (row) => [
        ...pace(row),
        ...(row.strongest
          ? [...move(row.strongest), hits(row.strongest.hitsToKill)]
          : [row.unknownMoves > 0 ? 'unknown' : 'none', '', '']),
        ...(row.health === null
          ? ['unknown', '']
          : [formatNumber(row.health, 1), yardstick === null ? '' : hits(row.hitsToDie)]),
        marks(row.strongest ? row : { ...row, unknownMoves: 0 }),
      ],
    ),
    ...list(
      [
        'Enchantments',
        'Level',
        measured.some((row) => row.perHit) ? 'Damage a hit' : 'Damage a second',
        '',
        '',
        'Effective health',
        '',
        '',
        '',
        '',
      ],
      'lrrrlrrlll',
      measured,
      (row) => [
        String(row.level),
        ...gainCells(row.perSecond ?? row.perHit, 'never charges'),
        ...gainCells(row.effectiveHealth, 'survives'),
        row.caveat === null ? '' : colors.dim('*'),
        drawbacksText(row.drawbacks),
      ],
    ),
    ...(idle.size > 0 ? [''] : []),
    ...Array.from(
      idle,
      ([heading, rows]) =>
        `${colors.bold(`${heading}:`)} ${namesOf(
          rows.flatMap(({ names }) => names),
          whole ? Infinity : 3,
        )}`,
    ),
    '',
    ...notes.flatMap((note) => (note ? colors.dim(plainText(note, 300)) : [])),
  ];
}

function gainCells(gain: Gain | null, endless: string): string[] {
  if (gain === null) return ['', '', ''];
  const against = gain.against === null ? '' : colors.dim(plainText(gain.against, 22));
  if (gain.to === null) return [endless, '', against];
  const share = shareOf(gain);
  return [formatNumber(gain.to, 1), `${share > 0 ? '+' : ''}${formatNumber(share * 100, 0)}%`, against];
}

/** At least `count` of them, and all if they are short. */
function namesOf(names: readonly string[], count: number): string {
  const shown = (names.join(', ').length <= NAME_LENGTH ? names : names.slice(0, count)).map((name) =>
    // Ids of one pack differ at their ends.
    /^\S+\/\S+$/.test(name) && name.length > NAME_LENGTH
      ? `…${plainText(name.slice(1 - NAME_LENGTH))}`
      : plainText(name, NAME_LENGTH),
  );
  return shown.join(', ') + (names.length > shown.length ? ` and ${names.length - shown.length} more` : '');
}
