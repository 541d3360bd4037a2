import type { SavedActor, SavedDeath, SavedEntity } from '../../contract/saves.ts';
import type { CompiledRules } from '../../rulebook/compile.ts';

type Stranger = Exclude<SavedActor, string>;

/** Strips a fresh export down to what its own player may know. `data` may hold anything, so all of it goes. */
export function withoutSecrets(saved: SavedEntity, rules: CompiledRules): SavedEntity {
  const known = (actor: SavedActor | null): SavedActor | null =>
    actor === null || typeof actor === 'string' ? actor : stranger(actor, rules);
  saved.data = null;
  saved.owner = known(saved.owner);
  saved.inventory = [];
  for (const held of [...(saved.remains?.effects ?? []), ...(saved.remains?.equipment ?? []).map(([, stack]) => stack)])
    held.data = null;
  saved.death &&= bareDeath(saved.death);
  for (const [, stack] of saved.equipment) stack.data = null;
  for (const cast of saved.abilities?.casts ?? []) cast.data = null;
  for (const effect of saved.effects) {
    effect.data = null;
    effect.source = known(effect.source);
  }
  return saved;
}

function stranger(
  { id, kind, species, team, died, statValues = [], remains }: Stranger,
  rules: CompiledRules,
): Stranger {
  const values = remains?.stats.map(([stat, [value]]): [string, number] => [stat, value]) ?? statValues;
  const shared = values.filter(([stat]) => rules.stats.byId.get(stat)?.shared);
  return { id, kind, species, team, died, statValues: shared, name: null, tags: [], data: null };
}

/** A message's `variant` is a roll of the dice. */
function bareDeath({ cause, message: { key, args, fallbacks }, keepItems, showScreen }: SavedDeath): SavedDeath {
  const nobody = { attacker: null, direct: null, killer: null, assists: [], shares: [], recap: [] };
  const nothing = { weapon: null, environment: null, command: null, effect: null, ability: null, position: null };
  const noItems = { drops: [], loot: [], worn: [] };
  return {
    cause,
    message: { key, args, fallbacks },
    keepItems,
    showScreen,
    data: {},
    ...nobody,
    ...nothing,
    ...noItems,
  };
}
