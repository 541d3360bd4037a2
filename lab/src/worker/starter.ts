import { Document, visit } from 'yaml';
import { packGear } from '../../../src/cli/pack-gear.ts';
import type { Rules } from '../../../src/engine/index.ts';
import { loadSources } from '../../../src/packs/load.ts';
import { ProblemError } from '../../../src/scenario/browser.ts';
import { loadRuleSet, type RuleSetName } from '../../../src/scenario/rule-sets.ts';
import { openPack } from './sources.ts';
import { DUELS, type Duel } from './starter-duels.ts';
import type { PackInput } from './types.ts';

/** A duel that plays, in the packs' own gear where they have any. */
export async function starterText(name: RuleSetName, packs: readonly PackInput[]): Promise<string> {
  const duel = packs.length === 0 ? DUELS[name] : await withPackGear(DUELS[name], await loadRuleSet(name), packs);
  const [ada, brom] = duel.equipment;
  const document = new Document(
    {
      title: 'Example duel',
      rules: name,
      seed: 1,
      ...(packs.length > 0 && { packs: packs.map((pack) => pack.name) }),
      ...(duel.options && { options: duel.options }),
      entities: {
        ada: { kind: 'player', name: 'Ada', equipment: ada },
        brom: { kind: 'player', name: 'Brom', equipment: brom },
      },
      script: [{ fight: { seconds: 120, fighters: { ada: duel.plans[0], brom: duel.plans[1] } } }],
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Map(_key, map) {
      if (map.has('item') || map.has('every')) map.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}

/** A mirror match, so that the first change shows as a move away from even odds. */
async function withPackGear(duel: Duel, base: Rules, packs: readonly PackInput[]): Promise<Duel> {
  let rules: Rules;
  try {
    rules = base.withPack(await loadSources(await Promise.all(packs.map(openPack))));
  } catch (error) {
    // The scenario still names the packs, so playing it reports what is wrong with them.
    if (error instanceof ProblemError) return duel;
    throw error;
  }
  const own = packGear(rules, base);
  if (own.armor === undefined && own.weapon === undefined) return duel;
  const { mainhand, ...armor } = duel.equipment[0];
  const gear = { mainhand: own.weapon ?? mainhand, ...(own.armor ?? armor) };
  return { ...duel, equipment: [gear, gear], plans: [duel.plans[0], duel.plans[0]] };
}
