import { basic } from 'scathe';
import { expect, it } from 'vitest';
import { duel } from '../../../test/engine-helpers.ts';

// biome-ignore format: one row a line
it.each([
  [{ abilities: { mend: { do: [{ heal: 46, spread: 0.1 }] } } }, 'abilities.mend.do.0: "spread" does nothing beside "heal"'],
  [{ items: { axe: { moves: { chop: { damage: { fier: 1 } } } } } }, 'items.axe.moves.chop.damage.fier: unknown cause "fier"'],
  [{ effects: { hex: { while: ['alivve'] } } }, /^effects.hex.while.0: .*"alive"/],
  [{ steps: [{ name: 'crit', before: 'armour', filter() {} }] }, 'steps.0.before ("crit"): unknown step "armour"'],
  [{ stats: { mana: { max: null } } }, /^stats.mana.max must be /],
])('names the definition at fault in %j', (content, message) => {
  expect(() => basic().extend(content)).toThrow(message);
});

it('says how an amount rolls dice', () => {
  const { world, ada, bo } = duel({
    abilities: { zap: { do: [{ damage: { fire: (_, target) => target.world.random() } }] } },
  });
  world.learn(ada, 'zap');
  expect(() => world.cast(ada, 'zap', { target: bo })).toThrow('In an amount, write dice as a formula');
});

it('names a bigint', () => {
  expect(() => duel().world.damage('bo', { amount: 10n })).toThrow('not the bigint 10n');
});
