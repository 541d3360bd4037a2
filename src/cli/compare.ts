import { basename, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { plainText, type Rules, ScatheError } from '../engine/index.ts';
import type { Coverage } from '../packs/index.ts';
import { loadScenario } from '../scenario/index.ts';
import { RULE_SETS } from '../scenario/rule-sets.ts';
import { type CompareOptions, type Comparison, compare, rank, simLimits } from '../sim/browser.ts';
import { weakestFirst } from '../sim/compare/compare.ts';
import { locale, wholeNumber } from './arguments.ts';
import { assignments, decimal, list } from './compare-arguments.ts';
import {
  type Choices,
  chooseDefender,
  choosePlayer,
  chooseSets,
  chooseWeapons,
  withTypedChoices,
} from './compare-choices.ts';
import { printComparisonCsv } from './compare-csv.ts';
import { printCoverage } from './coverage.ts';
import { type AssetFlags, addAssetOptions } from './game-assets.ts';
import { moduleOption, openRules } from './open-rules.ts';
import { colors, print, printJson, printProblems } from './output.ts';
import { reportLines } from './report-lines.ts';
import { comparisonReport } from './words/comparison.ts';
import { rankingReport } from './words/ranking.ts';

type PassedOn = Pick<CompareOptions, 'causes' | 'amount' | 'every' | 'healing' | 'runs' | 'maxHits' | 'seed'>;

interface Flags extends AssetFlags, Choices, PassedOn {
  rules?: (typeof RULE_SETS)[number];
  module?: string;
  option?: Record<string, unknown>;
  full?: boolean;
  json?: boolean;
  csv?: boolean;
}

interface Subject {
  readonly title: string;
  readonly rules: Rules;
  readonly base?: Rules;
  readonly coverage?: Coverage;
}

const PICKS = ['sets', 'set', 'weapons', 'causes', 'armorEnchant', 'weaponEnchant', 'block'] as const;

const EXAMPLES = `
Examples:
  scathe compare my-pack
  scathe compare --module src/rules.ts --species Knight --level 10
  scathe compare --rules java --weapons sword,axe --armor-enchant protection=4
  scathe compare --rules java --weapons 'iron_sword[enchantments={sharpness:2}],iron_axe'
  scathe compare --rules lce --sets iron --set diamond_helmet+iron_chestplate --csv`;

export function register(command: Command): void {
  command
    .argument('[packs...]', 'folders, zips or jars; or one scenario file, for its rules and content')
    .addOption(new Option('--rules <name>', "the rule set (default: the packs' game, or basic)").choices(RULE_SETS))
    .addOption(moduleOption('compare their own items').conflicts('rules'))
    .option('--species <id>', 'both players are of this species, such as a class')
    .option('--level <number>', 'both players start with this much of the stat "level"', decimal)
    .option('--option <name=value>', "one of the rule set's options; repeatable", assignments)
    .option('--sets <words>', 'only the gear sets with one of these in their name', list)
    .option('--set <item+item>', 'a gear set of your own; repeatable', list)
    .option('--weapons <words>', 'only the weapons with one of these in their name, or these species', list)
    .option('--causes <ids>', 'measure effective health against these', list)
    .option('--armor-enchant <id=level>', 'enchant the armor; repeatable', assignments)
    .option('--weapon-enchant <id=level>', 'enchant the weapons; repeatable', assignments)
    .option('--block <item>', 'the defender blocks with this shield or sword')
    .option('--every <seconds>', 'time between swings (default: 2)', decimal)
    .option('--amount <damage>', 'the blow that measures effective health (default: a fifth of bare health)', decimal)
    .option('--healing', 'let the defender heal between swings')
    .option('--runs <count>', 'kills to play where dice are rolled (default: 200)', wholeNumber(1, simLimits.cellRuns))
    .option('--max-hits <count>', 'give up after this many swings (default: 500)', wholeNumber(1, simLimits.maxHits))
    .option('--seed <number>', "the first run's seed (default: 0)", wholeNumber())
    .option('--locale <locale>', 'the language of item names', locale)
    .option('--full', 'after the whole ranking, every move against every set')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .option('--json', 'print JSON')
    .addHelpText('after', EXAMPLES)
    .action(run);
  addAssetOptions(command);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const subject = await openSubject(paths, flags);
  const rules = withTypedChoices(subject.rules.withOptions(flags.option ?? {}), flags);
  const { causes, amount, every, healing, runs, maxHits, seed } = flags;
  const { base, coverage } = subject;
  const settings = {
    base,
    player: choosePlayer(rules, flags),
    amount,
    every,
    healing,
    runs,
    maxHits,
    seed,
    locale: flags.locale,
  };
  const tables = (): Comparison =>
    weakestFirst(
      compare(rules, {
        ...settings,
        causes,
        sets: (flags.sets ?? flags.set ?? flags.armorEnchant) && chooseSets(rules, base, flags),
        weapons: chooseWeapons(rules, base, flags),
        defender: chooseDefender(rules, flags),
      }),
    );
  // Whoever picks the contestants wants to see them side by side.
  const picked = PICKS.some((flag) => flags[flag] !== undefined);
  if (flags.json) printJson({ ...tables(), ranking: picked ? undefined : rank(rules, settings), coverage });
  else if (flags.csv) printComparisonCsv(tables());
  else {
    const { full = false } = flags;
    const report = [
      ...(picked ? [] : rankingReport(rank(rules, settings), full)),
      ...(picked || full ? comparisonReport(tables()) : []),
    ];
    const title = [subject.title, ...conditionsOf(flags)].join(' · ');
    print(colors.bold(plainText(title, 200)), '', ...reportLines(report, full));
  }
  if (!flags.json) printCoverage(coverage, flags);
}

async function openSubject(paths: readonly string[], flags: Flags): Promise<Subject> {
  const file = paths.find((path) => /\.(ya?ml|json)$/i.test(path));
  if (file !== undefined) {
    if (paths.length > 1 || flags.rules || flags.module) {
      throw new ScatheError('a scenario names its own rules and packs. Give it alone, or give only packs.');
    }
    const { rules, title, notes, coverage } = await loadScenario(file);
    printProblems(notes);
    return { title: title ?? file, rules, coverage };
  }
  // A pick may name any of the game's items or mobs.
  const wholeGame = [flags.sets, flags.set, flags.weapons, flags.block, flags.species].some(Boolean);
  const { name, rules, base, coverage } = await openRules(paths, { ...flags, wholeGame, skipBroken: true });
  const packs = paths.map((path) => basename(resolve(path))).join(' + ');
  return { title: [packs, flags.module ?? `${name} rules`].filter(Boolean).join(' · '), rules, base, coverage };
}

/** So that a pasted table says what it is a table of. */
function conditionsOf({ option, armorEnchant, weaponEnchant, block, species, level }: Flags): string[] {
  const pairs = Object.entries({
    ...(level === undefined ? {} : { level }),
    ...option,
    ...armorEnchant,
    ...weaponEnchant,
  });
  return [
    ...(species ? [species] : []),
    ...pairs.map((pair) => pair.join(' ')),
    ...(block ? [`blocking with ${block}`] : []),
  ];
}
