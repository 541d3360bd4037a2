import { Document, visit } from 'yaml';
import type { Item, Rules } from '../../../src/engine/index.ts';
import { loadSources } from '../../../src/packs/load.ts';
import { loadRuleSet, ProblemError, type RuleSetName } from '../../../src/scenario/browser.ts';
import { findGearSets } from '../../../src/sim/browser.ts';
import { addedTo, itemsWhere } from '../../../src/sim/compare/catalog.ts';
import { isArmor } from '../../../src/sim/compare/gear-sets.ts';
import { hasKnownMove } from './form.ts';
import { openPack } from './sources.ts';
import { DUELS, type Duel } from './starter-duels.ts';
import type { PackInput } from './types.ts';

/** A duel that plays, in the packs' own gear where they have any. */
export async function starterText(name: RuleSetName, packs: readonly PackInput[]): Promise<string> {
  const duel = DUELS[name];
  const [ada, brom] = packs.length === 0 ? duel.equipment : await packGear(duel, await loadRuleSet(name), packs);
  const document = new Document(
    {
      title: 'Ada against Brom',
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

async function packGear(duel: Duel, base: Rules, packs: readonly PackInput[]): Promise<Duel['equipment']> {
  let rules: Rules;
  try {
    rules = base.withPack(await loadSources(await Promise.all(packs.map(openPack))));
  } catch (error) {
    // The scenario still names the packs, so playing it reports what is wrong with them.
    if (error instanceof ProblemError) return duel.equipment;
    throw error;
  }
  const added = addedTo(base.items, rules.items.values());
  const sets = added.some(isArmor) ? findGearSets(rules, { base }) : [];
  const weapons: Item[] = added.some(hasKnownMove) ? itemsWhere(rules, { base }, hasKnownMove) : [];
  const dress = (at: 0 | 1): Duel['equipment'][0] => {
    const { mainhand, ...armor } = duel.equipment[at];
    return { mainhand: (weapons[at] ?? weapons[0])?.id ?? mainhand, ...((sets[at] ?? sets[0])?.equipment ?? armor) };
  };
  return [dress(0), dress(1)];
}
