import { lce } from 'scathe/lce';
import { describe, expect, it } from 'vitest';
import { heard } from '../../../test/engine-helpers.ts';
import { arena, robes, STURDY, suit } from './fixtures/arena.ts';

const zombie = { attacker: 'zombie' };
const by = (owner, projectile) => ({ attacker: { species: owner }, direct: { species: projectile } });

// The tables of sources and messages in lce-docs, "Custom Death Messages". `scales` includes scaling by a mob attacker.
// biome-ignore format: one row a line
const SOURCES = [
  ['inFire', {}, 'fire', 'e_ChatDeathInFire', 'went up in flames'],
  ['onFire', {}, 'bypassArmor fire', 'e_ChatDeathOnFire', 'burned to death'],
  ['lava', {}, 'fire', 'e_ChatDeathLava', 'tried to swim in lava'],
  ['inWall', {}, 'bypassArmor', 'e_ChatDeathInWall', 'suffocated in a wall'],
  ['drown', {}, 'bypassArmor', 'e_ChatDeathDrown', 'drowned'],
  ['starve', {}, 'bypassArmor', 'e_ChatDeathStarve', 'starved to death'],
  ['cactus', {}, '', 'e_ChatDeathCactus', 'was pricked to death'],
  ['fall', {}, 'bypassArmor', 'e_ChatDeathFall', 'hit the ground too hard'],
  ['outOfWorld', {}, 'bypassArmor bypassInvul', 'e_ChatDeathOutOfWorld', 'fell out of the world'],
  ['genericSource', {}, 'bypassArmor', 'e_ChatDeathGeneric', 'died'],
  ['explosion', {}, 'scales', 'e_ChatDeathExplosion', 'blew up'],
  ['controlledExplosion', {}, '', 'e_ChatDeathExplosion', 'blew up'],
  ['magic', {}, 'bypassArmor magic', 'e_ChatDeathMagic', 'was killed by magic'],
  ['dragonbreath', {}, 'bypassArmor', 'e_ChatDeathDragonBreath', 'was killed by dragon’s breath'],
  ['wither', {}, 'bypassArmor', 'e_ChatDeathWither', 'withered away'],
  ['anvil', {}, '', 'e_ChatDeathAnvil', 'was squashed by a falling anvil'],
  ['fallingBlock', {}, '', 'e_ChatDeathFallingBlock', 'was squashed by a falling block'],
  ['mobAttack', zombie, 'scales', 'e_ChatDeathMob', 'was slain by Zombie'],
  ['playerAttack', { attacker: 'bo' }, '', 'e_ChatDeathPlayer', 'was slain by Bo'],
  ['thorns', zombie, 'magic scales', 'e_ChatDeathThorns', 'was killed trying to hurt Zombie'],
  ['arrow', by('Skeleton', 'Arrow'), 'projectile scales', 'e_ChatDeathArrow', 'was shot by Skeleton'],
  ['arrow', { direct: { species: 'Arrow' } }, 'projectile', 'e_ChatDeathArrow', 'was shot by Arrow'],
  ['fireball', by('Ghast', 'Fireball'), 'fire projectile scales', 'e_ChatDeathFireball', 'was fireballed by Ghast'],
  ['fireball', { direct: { species: 'Fireball' } }, 'fire projectile', 'e_ChatDeathOnFire', 'burned to death'],
  ['thrown', { attacker: 'bo', direct: { species: 'Snowball' } }, 'projectile', 'e_ChatDeathThrown', 'was pummeled by Bo'],
  ['indirectMagic', { attacker: 'bo', direct: { species: 'Potion' } }, 'bypassArmor magic', 'e_ChatDeathIndirectMagic', 'was killed by magic'],
];

it('has these sources and no others', () => {
  expect([...lce().causes.keys()].sort()).toEqual([...new Set(SOURCES.map(([cause]) => cause))].sort());
});

describe.each(SOURCES)('%s from %j', (cause, source, flags, key, text) => {
  const has = (flag) => flags.split(' ').includes(flag);
  const hitOn = (ada, { options, prepare } = {}) => {
    const set = arena({ ada: { stats: STURDY, ...ada }, options });
    prepare?.(set.world);
    return set.world.damage('ada', { cause, amount: 50, ...source });
  };

  it('meets armor, blocking and exhaustion unless it bypasses armor', () => {
    const { dealt, target } = hitOn({ equipment: suit('diamond'), state: { blocking: true } });
    const result = [dealt, target.equipment.head.durability, target.value('exhaustion')];
    expect(result).toEqual(has('bypassArmor') ? [50, 363, 0] : [5, 357, 0.3]);
  });

  it('reaches the invulnerable only by its flag', () => {
    const dealt = [{ gameMode: 'creative' }, { invulnerable: true }].map((state) => hitOn({ state }).dealt);
    expect(dealt).toEqual(has('bypassInvul') ? [50, 50] : [0, 0]);
  });

  it('is stopped by Fire Resistance if it is fire', () => {
    const hit = hitOn({}, { prepare: (world) => world.addEffect('ada', 'fire_resistance') });
    expect(hit.cancelledBy).toBe(has('fire') ? 'fire-resistance' : null);
  });

  it('is reduced by the protections that match it', () => {
    const matches = {
      protection: !has('bypassInvul'),
      fire_protection: has('fire'),
      feather_falling: cause === 'fall',
      blast_protection: cause === 'explosion',
      projectile_protection: has('projectile'),
    };
    const reduced = Object.keys(matches).map((id) => [id, hitOn({ equipment: robes({ [id]: 4 }) }).dealt < 50]);
    expect(Object.fromEntries(reduced)).toEqual(matches);
  });

  it('scales with difficulty or not, and is magic or not', () => {
    const hit = hitOn({}, { options: { difficulty: 'hard' } });
    expect([hit.dealt, hit.has('is_magic')]).toEqual([has('scales') ? 75 : 50, has('magic')]);
  });

  it(`is told as "${text}"`, () => {
    const { world, ada } = arena();
    const lines = heard(world, 'broadcast');
    world.damage(ada, { cause, amount: 50, ...source });
    expect(lines.map(({ message }) => [message.key, world.format(message)])).toEqual([[key, `Ada ${text}`]]);
  });
});

describe('a custom cause', () => {
  const hitBy = (def, ada = {}, blow = {}) =>
    arena({ content: { causes: { custom: def } }, options: { difficulty: 'hard' }, ada }).world.damage('ada', {
      cause: 'custom',
      amount: 10,
      ...blow,
    });

  it("has the constructor's defaults: no flags, no scaling, and an attack's exhaustion", () => {
    const hit = hitBy({}, { equipment: suit('diamond') });
    expect([hit.dealt, hit.target.value('exhaustion'), [...hit.type.tags]]).toEqual([2, 0.3, []]);
    expect(hitBy({}, { state: { gameMode: 'creative' } }).outcome).toBe('cancelled');
  });

  it('scales when a mob is behind it', () => {
    expect([hitBy({}, {}, zombie).dealt, hitBy({}, {}, { attacker: 'bo' }).dealt]).toEqual([15, 10]);
  });

  it('costs no exhaustion if it bypasses armor, unless it sets its own', () => {
    const cost = (data) => hitBy({ tags: ['bypasses_armor'], data }).target.value('exhaustion');
    expect([cost({}), cost({ exhaustion: 2 })]).toEqual([0, 2]);
  });

  it('meets Feather Falling only by opting in, not by descending from a fall', () => {
    const ada = { equipment: robes({ feather_falling: 4 }) };
    expect(hitBy({ parent: 'fall' }, ada).dealt).toBe(10);
    expect(hitBy({ tags: ['is_fall'] }, ada).dealt).toBeLessThan(10);
  });

  it('cannot give exhaustion back', () => {
    expect(() => hitBy({ data: { exhaustion: -1 } })).toThrow('the exhaustion of "custom" must be a number, 0 or more');
  });
});
