import { fileHolding } from '../coverage.ts';
import type { GameReader } from '../game-reader.ts';
import { type Problem, ProblemError } from '../problems/index.ts';
import { type Contents, readContents } from './contents.ts';
import { enchantmentFindings } from './enchantments/findings.ts';
import { inForce } from './enchantments/read.ts';
import { missingDeathTexts } from './findings/death-texts.ts';
import { allowingForBuilds, misplacedFiles, redefinedTypes, tagSlips } from './findings/files.ts';
import { badPlaceholders } from './findings/placeholders.ts';
import { allowingForNewer, oldFolders } from './findings/versions.ts';
import { missingFunctions } from './functions.ts';
import { holdingsOf } from './holdings.ts';
import { isTheGame, layPacks } from './layers.ts';
import { withMadeThings } from './made/define.ts';
import { readMadeThings } from './made/index.ts';
import { missingEntries } from './references.ts';
import { REGISTRIES, REGISTRY_NAMES, type Registry } from './registries.ts';
import { type Members, mergeTags, resolveTags } from './tags.ts';
import { toContent } from './to-content.ts';

/** Data packs, resource packs and mods. References are settled in `withPack`, where earlier packs can supply them. */
export const readJavaPacks: GameReader = async (given) => {
  const problems: Problem[] = given.flatMap(misplacedFiles);
  const { packs, hides, leftOut } = await layPacks(given, problems);
  const contents = await readContents(packs, problems);
  const members = resolveAll(contents, problems);
  // Told on loading too, since the hit that the tag was meant for goes as if the file were not there.
  for (const slip of tagSlips(contents.tags.damage_type, members.get('damage_type'))) problems.push(slip);
  const own = packs.filter((pack) => !isTheGame(pack));
  const made = await readMadeThings(own, contents);
  const allowing = allowingForNewer(own);
  const lowered = new Set(problems.flatMap((each) => (allowing(each).severity === each.severity ? [] : each.file)));
  const tooNew = own.flatMap((pack) =>
    pack.files.flatMap((file) => (lowered.has(file.file) ? fileHolding(pack, file, 'in a newer form') : [])),
  );
  const sound = { ...contents, tags: { ...contents.tags } };
  for (const registry of REGISTRY_NAMES) if (!members.has(registry)) sound.tags[registry] = [];
  const name = packs.map((pack) => pack.name).join(', ');
  return {
    pack: {
      name,
      content: (rules) => withMadeThings(toContent(name, sound, hides, rules), made.catalog, contents, rules),
    },
    problems: [...problems.map(allowing), ...own.flatMap(oldFolders)],
    inForce: packs,
    skimmed: made.skimmed,
    gamePacks: packs.filter(isTheGame).map((pack) => pack.name),
    holdings: () => [...holdingsOf(contents, members), ...made.holdings(), ...leftOut, ...tooNew],
    async findings() {
      const found = [
        ...REGISTRY_NAMES.flatMap((registry) => missingEntries(registry, contents)),
        ...enchantmentFindings(contents),
        ...redefinedTypes(contents),
        ...missingDeathTexts(contents, members.get('damage_type')),
        ...badPlaceholders(contents),
        ...made.findings(),
        ...(await missingFunctions(own, inForce(contents.enchantments))),
      ];
      return allowingForBuilds(found.map(allowing), own);
    },
  };
};

/** The members of each tag, with only the game beneath these packs. A registry with a cycle is left out. */
function resolveAll({ tags }: Contents, problems: Problem[]): Map<Registry, Members> {
  const members = new Map<Registry, Members>();
  for (const registry of REGISTRY_NAMES) {
    try {
      members.set(registry, resolveTags(mergeTags(REGISTRIES[registry].tags, tags[registry]), tags[registry]));
    } catch (error) {
      if (!(error instanceof ProblemError) || error.problems[0]?.code === 'limit') throw error;
      problems.push(...error.problems);
    }
  }
  return members;
}
