import { createWorld } from 'scathe';
import { lce } from 'scathe/lce';
import { expect, it } from 'vitest';
import { CAUSES, FROM_ENTITY, hurt, newLife, POINTS } from './fixtures/oracle.ts';

const SLOTS = ['head', 'chest', 'legs', 'feet'];
const PIECES = ['helmet', 'chestplate', 'leggings', 'boots'];
const PROTECTIONS = ['protection', 'fire_protection', 'blast_protection', 'projectile_protection'];

function dice(seed) {
  const source = createWorld({ seed });
  const below = (limit) => Math.floor(source.random() * limit);
  return {
    random: () => source.random(),
    below,
    pick: (list) => list[below(list.length)],
    oneIn: (n) => below(n) === 0,
  };
}

function randomPiece({ below, pick, oneIn }) {
  if (oneIn(5)) return null;
  const enchantments = {};
  if (!oneIn(3)) enchantments[pick(PROTECTIONS)] = 1 + below(4);
  if (oneIn(4)) enchantments.feather_falling = 1 + below(4);
  if (oneIn(3)) enchantments.unbreaking = 1 + below(3);
  if (oneIn(4)) enchantments.thorns = 1 + below(3);
  return { material: pick(Object.keys(POINTS)), durability: 1 + below(55), enchantments };
}

/** Gives the entity and the oracle's player the same new gear, effects and stance. */
function outfit(world, ada, player, chance) {
  player.armor = SLOTS.map(() => randomPiece(chance));
  for (const [at, piece] of player.armor.entries())
    world.equip(
      ada,
      SLOTS[at],
      piece && {
        item: `${piece.material}_${PIECES[at]}`,
        durability: piece.durability,
        enchantments: piece.enchantments,
      },
    );
  player.creative = chance.oneIn(20);
  player.blocking = chance.oneIn(4);
  player.fireResistance = chance.oneIn(6);
  player.resistance = chance.oneIn(3) ? 1 + chance.below(5) : 0;
  world.setState(ada, { gameMode: player.creative ? 'creative' : 'survival', blocking: player.blocking });
  world.clearEffects(ada);
  if (player.fireResistance) world.addEffect(ada, 'fire_resistance');
  if (player.resistance) world.addEffect(ada, 'resistance', { level: player.resistance });
}

it.each(['peaceful', 'easy', 'normal', 'hard'].map((difficulty, seed) => [difficulty, seed]))(
  'agrees with a separate implementation over 25,000 hits on %s',
  (difficulty, seed) => {
    const world = createWorld({ rules: lce({ difficulty, naturalRegeneration: false, keepInventory: true }), seed });
    const ada = world.spawn({ kind: 'player' });
    const sameDice = dice(seed);
    const chance = dice(100 + seed);
    const counts = { cancelled: 0, negated: 0, hurt: 0, killed: 0 };
    let player = null;
    for (let index = 0; index < 25_000; index++) {
      const changes = player === null || chance.oneIn(25);
      player ??= newLife();
      if (changes) outfit(world, ada, player, chance);
      const ticks = chance.below(14);
      world.advance(ticks / 20);
      player.timer = Math.max(0, player.timer - ticks);

      const cause = chance.pick(CAUSES);
      const amount = 1 + chance.below(chance.oneIn(20) ? 200 : 12);
      const byMob =
        FROM_ENTITY.includes(cause) && cause !== 'playerAttack' && (cause === 'mobAttack' || chance.oneIn(2));
      const attacker = FROM_ENTITY.includes(cause) ? { kind: byMob ? 'mob' : 'player' } : null;
      const { outcome } = world.damage(ada, { cause, amount, attacker });
      const wanted = hurt(player, { cause, amount, byMob }, difficulty, sameDice.random);

      const actual = [
        outcome,
        ada.health,
        ada.value('exhaustion'),
        SLOTS.map((slot) => ada.equipment[slot]?.durability),
      ];
      const expected = [wanted, player.health, player.exhaustion, player.armor.map((piece) => piece?.durability)];
      // `expect` on every hit would take most of the time.
      if (String(actual) !== String(expected)) expect(actual, `hit ${index}: ${cause} for ${amount}`).toEqual(expected);
      counts[outcome]++;
      player.exhaustion = world.setStat(ada, 'exhaustion', 0);
      if (outcome !== 'killed') continue;
      world.respawn(ada);
      player = null;
    }
    expect(world.random()).toBe(sameDice.random());
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(500);
  },
);
