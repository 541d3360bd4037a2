import { execFileSync } from 'node:child_process';
import { createWorld } from 'scathe';
import { threatList } from 'scathe/mechanics';
import { describe, expect, it } from 'vitest';
import { rollAffix } from './gear.ts';
import { rules } from './rules.ts';

/** At level 1 every attribute is 10. No critical hits, so that every figure can be worked out. */
function fight(species, equipment = {}) {
  const world = createWorld({ rules });
  const hero = world.spawn({ kind: 'player', team: 'heroes', species, equipment, stats: { crit: 0, rage: 100 } });
  const ogre = world.spawn({ species: 'Ogre', stats: { crit: 0 } });
  /** Each is given time to pass the global cooldown, and any cast and flight. */
  const use = (...ids) => {
    for (const id of ids) {
      const { target: side, cast = 0, flight = 0 } = rules.abilities.get(id).def;
      expect(world.cast(hero, id, { target: side === 'foe' ? ogre : hero }).reason).toBe(null);
      world.advance(Math.max(1, cast + flight));
    }
  };
  const lost = () => ogre.max('health') - ogre.health;
  const left = (entity, id) => entity.effects.find((effect) => effect.id === id)?.secondsLeft;
  return { world, hero, ogre, use, lost, left };
}

// An unarmed punch is 5, and a swing adds a fifth of strength.
// biome-ignore format: one row a line
describe.each([
  ['Knight', [
    ['a swing, which gives rage', ({ world, hero, use, lost }) => { world.setStat(hero, 'rage', 0); use('swing'); return [lost(), hero.value('rage')]; }, [7, 5.25]],
    ['extra damage on the next swing only', ({ world, use, lost }) => { use('cleave', 'swing'); world.advance(1); use('swing'); return lost(); }, 7 + 10 + 7],
    ['an answer to a dodge, which cannot be dodged', ({ world, ogre, use, lost }) => { world.putModifier(ogre, 'evasion', 'eel', { add: 1 }); while (!world.damage(ogre, { amount: 0, attacker: '#1' }).missed); use('overpower'); return lost(); }, 13],
    ['a finishing blow below a fifth of health', ({ world, hero, ogre }) => [38, 37].map((health) => world.setStat(ogre, 'health', health) && world.cast(hero, 'execute', { target: ogre }).reason), ['requires-target', null]],
    ['a stance, sundered armor and their threat', ({ ogre, use }) => { use('guard', 'sunder', 'sunder'); return [ogre.stacks('sundered'), threatList(ogre)[0].threat]; }, [2, (4 + 30 + 4.16 + 30) * 2]],
    ['slower swings in an area', ({ world, hero, ogre }) => { const other = world.spawn(); world.cast(hero, 'thunderclap', { targets: [ogre, other] }); return [world.ability(ogre, 'swing').cooldown, other.health]; }, [2.4, 92]],
    ['a seal on each strike, spent by a judgement', ({ hero, use, lost }) => { use('seal_of_light', 'swing', 'judgement'); return [lost(), hero.stacks('seal')]; }, [7 + 3 + 20, 0]],
    ['more threat from holy damage alone', ({ ogre, use }) => use('righteous_fury', 'swing', 'seal_of_light', 'judgement') ?? threatList(ogre)[0].threat, 7 + 20 * 1.6],
    ['rage for a share of its own health', ({ world, hero, use }) => { world.setStat(hero, 'rage', 0); world.damage(hero, { amount: 0, attacker: '#2' }); use('bloodrage'); return [hero.health, hero.value('rage')]; }, [138, 20]],
    ['buffs to one attribute and to all', ({ hero, use }) => { use('war_cry', 'blessing'); return ['strength', 'intellect', 'stamina'].map((stat) => hero.value(stat)); }, [16.5, 11, 22]],
    ['a taunt, off the global cooldown', ({ world, hero, ogre }) => { world.damage(ogre, { amount: 50, attacker: world.spawn({ kind: 'player' }) }); world.cast(hero, 'war_cry'); world.cast(hero, 'taunt', { target: ogre }); return ogre.state.threatTarget; }, '#1'],
    ['stuns with diminishing returns', ({ world, ogre, use, left }) => [1, 2, 3, 4].map(() => { use('hammer'); const seconds = left(ogre, 'stunned'); world.reduceCooldown('#1', 'hammer'); world.advance(3); return seconds; }), [3, 1, undefined, undefined]],
  ]],
  ['Mage', [
    ['a fireball whose burn remembers its caster', ({ world, hero, use, lost }) => { use('fireball'); world.putModifier(hero, 'intellect', 'curse', { multiply: 0 }); world.advance(4); return lost(); }, 30 + 4 * 2.5],
    ['a higher rank', ({ world, hero, use, lost }) => { world.learn(hero, 'fireball', 2); use('fireball'); return [lost(), hero.value('mana')]; }, [50, 75]],
    ['a slow and a root', ({ ogre, use }) => ['frostbolt', 'frost_nova'].map((id) => use(id) ?? ogre.value('speed')), [0.6, 0]],
    ['a root in an area', ({ world, hero, ogre }) => { const targets = [ogre, world.spawn()]; world.cast(hero, 'frost_nova', { targets }); return targets.map((each) => each.value('speed')); }, [0, 0]],
    ['a shield', ({ world, hero, use }) => use('barrier') ?? world.damage(hero, { amount: 40 }).dealt, 40 - 30],
    ['armor', ({ world, hero, use }) => use('ice_armor') ?? world.damage(hero, { amount: 20 }).dealt, 17],
    ['a drain', ({ world, hero, use, lost }) => { world.setStat(hero, 'health', 10); world.damage(hero, { amount: 0, attacker: '#2' }); use('drain_life'); world.advance(4); return [lost(), hero.health]; }, [40, 50]],
    ['mana for health', ({ world, hero }) => { world.setStat(hero, 'mana', 0); world.cast(hero, 'life_tap'); return [hero.health, hero.value('mana')]; }, [80, 30]],
    ['a sheep, which any damage frees', ({ world, hero, ogre, use }) => { use('polymorph'); const swing = () => world.checkCast(ogre, 'swing', { target: hero }).reason; return [swing(), world.damage(ogre, { amount: 1 }) && swing()]; }, ['blocked', null]],
    ['a heal, and one over time', ({ world, hero, use }) => { const heals = []; world.on('heal', ({ reason, healed }) => reason !== 'regeneration' && heals.push(healed)); world.setStat(hero, 'health', 1); use('mend', 'renew'); world.advance(8); return heals; }, [35, 10, 10, 10]],
    ['a buff to intellect and stamina', ({ hero, use }) => use('brilliance') ?? [hero.max('mana'), hero.max('health')], [115, 110]],
  ]],
  ['Prowler', [
    ['an ambush from stealth, out of combat', ({ world, hero, ogre, use, lost }) => { use('stealth', 'ambush'); return [lost(), ogre.stacks('combo', hero), hero.stacks('stealth'), world.checkCast(hero, 'stealth').reason]; }, [12.5, 2, 0, 'requires']],
    ['a finisher that spends its combo points', ({ ogre, use, lost }) => { use('slash', 'slash', 'eviscerate'); return [lost(), ogre.stacks('combo')]; }, [8 + 8 + 29, 0]],
    ["no use of another's combo points", ({ world, ogre, use }) => use('slash') ?? world.cast(world.spawn({ species: 'Prowler' }), 'kidney_shot', { target: ogre }).reason, 'requires-target'],
    ['a sprint', ({ hero, use }) => use('sprint') ?? hero.value('speed'), 1.5],
    ['a finishing stun', ({ ogre, use, left }) => use('slash', 'slash', 'kidney_shot') ?? left(ogre, 'stunned'), 3 - 1],
    ['finishing haste', ({ hero, use, left }) => use('slash', 'frenzy') ?? [left(hero, 'frenzy'), hero.value('swing_time')], [9 - 1, 1.5]],
    ['a gouge', ({ ogre, use }) => use('gouge') ?? ogre.stacks('gouged'), 1],
    ['one form at a time, each with its own abilities', ({ world, hero, use, lost }) => { use('cat_form'); world.putModifier(hero, 'crit', 'none', { multiply: 0 }); use('rake'); world.advance(5); use('bear_form'); return [lost(), hero.abilities.includes('rake'), hero.max('health')]; }, [6 + 3 * 4, false, 125]],
    ['evasion and thorns', ({ world, hero, ogre, use, lost }) => { use('brambles'); world.damage(hero, { amount: 20, attacker: ogre }); use('evade'); return [lost(), hero.value('evasion')]; }, [5, 0.5]],
  ]],
])('the %s has', (species, rows) => {
  it.each(rows)('%s', (_what, play, expected) => {
    expect(play(fight(species))).toEqual(expected);
  });
});

it("tames a pet whose kill is its owner's, for a level that outlasts death, and dismisses it", () => {
  const { world, hero, ogre } = fight('Prowler');
  const wolf = world.spawn({ species: 'Wolf' });
  world.cast(hero, 'tame', { target: wolf });
  world.advance(3);
  world.damage(ogre, { amount: 500, attacker: wolf });
  expect([wolf.team, ogre.death.killer, hero.value('xp'), hero.value('level')]).toEqual(['heroes', hero, 190, 2]);
  world.kill(hero);
  world.respawn(hero);
  world.cast(hero, 'dismiss');
  expect([hero.value('level'), hero.max('health'), wolf.present]).toEqual([2, 105, false]);
});

it('gives two rings their set bonus, and each rolled sword its own numbers', () => {
  const { world, hero } = fight('Mage', { ring1: 'ember_ring', ring2: 'ash_ring' });
  expect([hero.value('intellect'), world.ability(hero, 'fireball').cast]).toEqual([12, 1.2]);
  const swords = [1, 2].map(() => ({ item: 'storm_blade', ...rollAffix(world, 'Blade') }));
  expect(swords[0]).not.toEqual(swords[1]);
  for (const sword of swords) {
    world.equip(hero, 'mainhand', sword);
    const [{ stat, add }] = sword.modifiers;
    expect(world.explainBound(hero, stat).terms.filter(({ id }) => id === 'storm_blade')).toMatchObject([{ add }]);
  }
});

it('has talents', () => {
  const mage = fight('Mage');
  for (const trait of ['quick_fire', 'shatter']) mage.world.setTrait(mage.hero, trait, 3);
  mage.use('frost_nova', 'frostbolt');
  expect([mage.world.ability(mage.hero, 'fireball').cast, mage.lost()]).toEqual([1.2, expect.closeTo(5 + 16 * 1.3, 9)]);
  const { world, hero } = fight('Prowler');
  world.setTrait(hero, 'nimble', 2);
  expect(world.ability(hero, 'slash').cost).toEqual({ energy: 19 });
});

it('dodges and parries on one roll, and answers each parry', () => {
  const { world, hero, ogre } = fight('Knight', { chest: 'cloak' });
  world.setTrait(hero, 'deflection', 5);
  world.setTrait(hero, 'riposte');
  const counts = { dodged: 0, parried: 0, answered: 0 };
  world.on('hit', ({ target, missed, marks }) => {
    if (target === ogre) counts.answered++;
    else if (missed) counts[marks.parried ? 'parried' : 'dodged']++;
  });
  for (let swing = 0; swing < 3000; swing++) {
    world.setStat(ogre, 'health', 'max');
    world.damage(hero, { amount: 0, attacker: ogre });
  }
  // 20% and 10%, with standard deviations of 22 and 16. Two rolls would parry 240.
  expect(Math.abs(counts.dodged - 600)).toBeLessThan(66);
  expect(Math.abs(counts.parried - 300)).toBeLessThan(48);
  expect(counts.answered).toBe(counts.parried);
});

it('gives a player who left and came back all of its share', () => {
  const { world, hero, ogre } = fight('Knight');
  world.damage(ogre, { amount: 189, attacker: hero });
  const saved = world.exportEntity(hero);
  world.despawn(hero);
  const { entity } = world.importEntity(saved);
  world.damage(ogre, { amount: 1, attacker: entity });
  expect(entity.value('xp')).toBe(190);
});

it('drops the threat table of a beast that is tamed, and gives it its own team when it is set free', () => {
  const { world, hero } = fight('Prowler');
  const wolf = world.spawn({ species: 'Wolf', team: 'wild' });
  world.damage(wolf, { amount: 1, attacker: hero });
  world.update(wolf, { owner: hero });
  expect([wolf.state.threatTarget, threatList(wolf)]).toEqual([null, []]);
  world.update(wolf, { owner: null });
  expect(wolf.team).toBe('wild');
});

it('spends the shield that ends sooner first', () => {
  const { world, hero } = fight('Knight');
  world.addEffect(hero, 'barrier', { magnitude: 30 });
  world.cast(hero, 'bulwark');
  world.damage(hero, { amount: 50 });
  expect(hero.effects.map(({ id, absorbLeft }) => [id, absorbLeft])).toEqual([
    ['barrier', 30],
    ['bulwark', 10],
  ]);
  world.advance(6);
  expect(world.damage(hero, { amount: 5 }).dealt).toBe(5);
});

it('takes the boss through its phases', () => {
  const { world, hero } = fight('Knight');
  const king = world.spawn({ species: 'OgreKing', stats: { crit: 0 } });
  const phase = (amount) => world.damage(king, { amount }) && king.effects.map(({ id }) => id);
  expect([phase(800), phase(1), phase(700)]).toEqual([[], ['kindled'], ['kindled', 'enraged']]);
  expect(world.addEffect(king, 'stunned')).toBe('immune');
  world.cast(king, 'inferno', { targets: [hero] });
  world.advance(1);
  world.cast(hero, 'shield_bash', { target: king });
  world.advance(2);
  expect([150 - hero.health, king.casting]).toEqual([15 * 1.25, null]);
});

it('is rebalanced in mid-fight, with a fireball on its way and a burn running', () => {
  const { world, hero, ogre, use, lost } = fight('Mage');
  use('fireball');
  world.cast(hero, 'fireball', { target: ogre });
  const { changed } = world.setRules(
    rules.extend({
      abilities: { fireball: { do: [{ damage: { fire: 50 } }] } },
      species: { Ogre: { stats: { stamina: 65 } } },
    }),
  );
  expect(changed.map(({ kind, id }) => `${kind} ${id}`)).toEqual(['species Ogre', 'ability fireball']);
  expect([ogre.health, ogre.max('health')]).toEqual([320, 380]);
  world.advance(4);
  expect(lost()).toBe(60 + 50 + 4 * 2.5);
});

it('writes at least nine abilities in ten as data alone', () => {
  const abilities = [...rules.abilities.values()];
  const hasCode = (part) =>
    typeof part === 'function' || (typeof part === 'object' && Object.values(part ?? {}).some(hasCode));
  const effectsOf = ({ toggle, do: actions = [] }) =>
    [toggle, ...actions.map(({ effect }) => effect)].map((id) => rules.effects.get(id)?.def);
  const coded = abilities.filter(({ def }) => hasCode([def, effectsOf(def)]));
  expect(coded.map(({ id }) => id)).toEqual(['tame', 'dismiss']);
  expect(abilities.length).toBeGreaterThanOrEqual(10 * coded.length);
});

it('lets the stunned use nothing', () => {
  for (const species of ['Knight', 'Mage', 'Prowler', 'OgreKing']) {
    const { world, hero, ogre } = fight(species);
    world.addEffect(hero, 'stunned');
    expect(hero.abilities.filter((id) => world.checkCast(hero, id, { target: ogre }).reason !== 'blocked')).toEqual([]);
  }
});

it('copes with a player who leaves on being downed', () => {
  const { world, hero } = fight('Knight');
  // In a listener, both calls are made before anything reacts to the first.
  world.on('spawn', () => world.damage(hero, { amount: 500 }) && world.despawn(hero));
  expect(() => world.spawn()).not.toThrow();
});

it("plays to the boss's death from the built files", () => {
  const story = execFileSync(process.execPath, ['examples/rpg/play.js'], { encoding: 'utf8' });
  expect(story).toMatch(/is kindled.*is enraged.*Ogre King (fell|was).*reaches town at level [2-9]/s);
});
