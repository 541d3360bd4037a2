import { expect } from 'vitest';
import { arena, at, heard, testRows } from '../fixtures/arena.ts';

function wearing(resistances, content = {}) {
  const made = arena({}, { ...content, items: { Mail: { slot: 'chest', durability: 10, resistances } } });
  made.world.equip(made.ada, 'chest', 'Mail');
  return made;
}

function lastWords({ world, ada }, source) {
  world.damage(ada, { amount: 100, ...source });
  return world.format(ada.death.message);
}

const withStep = (step) => arena({}, { steps: [{ name: 'mine', ...step }] });

testRows('Damage calls', {
  'new Damage(source, cause, amount), DamageSystems.executeDamage'({ world, ada, bones }) {
    expect(world.damage(ada, { cause: 'Physical', amount: 25, attacker: bones }).outcome).toBe('hurt');
    expect(ada.health).toBe(75);
  },
  'damage.isCancelled()'({ world, ada }) {
    world.addEffect(ada, 'Dodge_Invulnerability');
    expect(world.damage(ada, { amount: 5 })).toMatchObject({ outcome: 'cancelled', cancelledBy: 'invulnerable' });
    // Its 0.25 s end within the eighth tick.
    world.advance(8 / 30);
    expect(world.damage(ada, { amount: 5 }).outcome).toBe('hurt');
  },
  'damage.getAmount()'() {
    const { world, ada } = wearing({ Physical: { fraction: 0.5 } });
    expect(world.damage(ada, { amount: 300 })).toMatchObject({ raw: 300, amount: 150, dealt: 100 });
  },
  'Damage.EntitySource'(made) {
    expect(lastWords(made, { attacker: made.bones })).toBe('Ada was killed by Skeleton');
  },
  'Damage.ProjectileSource'(made) {
    const source = { cause: 'Projectile', attacker: made.bones, direct: { species: 'Arrow' } };
    expect([lastWords(made, source), made.ada.death.killer]).toEqual(['Ada was shot by Skeleton', made.bones]);
  },
  'Damage.EnvironmentSource'(made) {
    expect(lastWords(made, { cause: 'Environment', environment: 'lava' })).toBe('Ada was killed by lava');
  },
  'Damage.CommandSource'() {
    for (const [role, killer] of [
      ['direct', null],
      ['attacker', 'bo'],
    ]) {
      const made = arena();
      const text = lastWords(made, { cause: 'Command', command: 'smite', [role]: made.bo });
      expect([text, made.ada.death.killer?.id ?? null]).toEqual([
        'Ada was killed by Bo with the command smite',
        killer,
      ]);
    }
  },
  'Damage.NULL_SOURCE'(made) {
    expect(lastWords(made, { cause: 'Command' })).toBe('Ada died');
  },
  'DamageCause.PHYSICAL and the other seven'({ world, ada }) {
    const eight = 'Physical Projectile Command Drowning Environment Fall OutOfWorld Suffocation'.split(' ');
    for (const cause of eight) world.damage(ada, { cause, amount: 1 });
    expect(ada.health).toBe(92);
  },
  "A cause's inheritance"() {
    const { world, ada } = wearing({ Physical: { fraction: 0.5 }, Slashing: { flat: 4 } });
    const dealt = ['Slashing', 'Bludgeoning', 'Projectile'].map(
      (cause) => world.damage(ada, { cause, amount: 20 }).dealt,
    );
    expect(dealt).toEqual([8, 10, 20]);
  },
  "A cause's durability loss and bypass"() {
    const causes = { True: { parent: 'Physical', data: { bypassResistances: true } } };
    const { world, ada } = wearing({ Physical: { fraction: 0.5 } }, { causes });
    expect([world.damage(ada, { cause: 'True', amount: 20 }).dealt, ada.equipment.chest.durability]).toEqual([20, 10]);
    expect([world.damage(ada, { amount: 20 }).dealt, ada.equipment.chest.durability]).toEqual([10, 9]);
  },
  'Gather: drowning'({ world, ada }) {
    world.setState(ada, { underwater: true });
    world.advance(17);
    expect([ada.value('Oxygen'), ada.health]).toEqual([0, 100]);
    world.advance(2);
    world.setState(ada, { underwater: false });
    world.advance(2);
    expect([ada.value('Oxygen'), ada.health, world.recentHits(ada)[0].cause]).toEqual([100, 80, 'Drowning']);
  },
  'Gather: suffocation'({ world, ada }) {
    world.setState(ada, { insideBlock: true });
    world.advance(5);
    expect(world.format(ada.death.message)).toBe('Ada was killed by suffocation');
  },
  'Gather: falling'({ world, ada, bo }) {
    world.act(ada, 'land', { speed: 21 });
    expect(ada.health).toBe(100);
    world.act(ada, 'land', { speed: 31 });
    world.act(bo, 'land', { height: 9 });
    expect([ada.health, bo.health]).toEqual([expect.closeTo(100 - 43.64), expect.closeTo(100 - 13.0276)]);
  },
  'Gather: out of world'({ world, ada, bo, bones }) {
    world.setState(ada, { position: at(0, -1, 0) });
    world.setState(bo, { position: at(0, -1, 0), invulnerable: true });
    world.setState(bones, { position: at(0, 0, 0) });
    world.advance(2);
    expect([ada.death.cause, bo.health, bones.health]).toEqual(['OutOfWorld', 100, 100]);
  },
  FilterUnkillable({ world, ada, bo }) {
    world.setState(ada, { invulnerable: true });
    world.setState(bo, { intangible: true });
    expect([ada, bo].map((e) => world.damage(e, { amount: 5 }).cancelledBy)).toEqual(['invulnerable', 'intangible']);
  },
  PlayerDamageFilterSystem({ world, ada, bo }) {
    expect(world.damage(ada, { amount: 5, attacker: bo }).cancelledBy).toBe('pvp');
    expect(world.damage(ada, { amount: 5, attacker: world.spawn({ owner: bo }) }).cancelledBy).toBe('pvp');
    world.protect(ada, 1);
    expect(world.damage(ada, { cause: 'OutOfWorld', amount: 500 }).cancelledBy).toBe('spawn-protection');
    expect(arena({ pvp: true }).world.damage('ada', { amount: 5, attacker: 'bo' }).dealt).toBe(5);
  },
  ArmorDamageReduction() {
    const { world, ada } = wearing({ Physical: { flat: 2, fraction: 0.25 } });
    expect(world.damage(ada, { amount: 20 }).dealt).toBe(13.5);
    expect(world.damage(ada, { amount: 2 }).outcome).toBe('negated');
  },
  WieldingDamageReduction({ world, ada }) {
    world.setState(ada, { blocking: true });
    expect(world.damage(ada, { amount: 10 }).dealt).toBe(8);
    world.equip(ada, 'mainhand', 'Training_Sword');
    expect(world.damage(ada, { amount: 10 }).dealt).toBe(0);
  },
  Apply({ world, ada }) {
    expect([99, 1, 1].map((amount) => world.damage(ada, { amount }).outcome)).toEqual(['hurt', 'killed', 'cancelled']);
  },
  'Inspect: particles, sound, hurt animation, combat text, hit indicator'() {
    const { world, ada, bo } = arena({ pvp: true });
    world.setState(ada, { position: at(0, 0, 0), facing: at(0, 0, -1) });
    world.setState(bo, { position: at(3, 0, 0) });
    const events = {};
    world.onAny((event, type) => Object.assign(events, { [type]: event }));
    world.damage(ada, { cause: 'Poison', amount: 7, attacker: bo });
    expect(events).toMatchObject({
      particles: { cause: 'Poison', position: at(0, 0, 0) },
      sound: { blocked: false },
      hurtAnimation: { animation: 'Hurt' },
      combatText: { viewer: { id: 'bo' }, amount: 7, color: '#00FF00' },
      hitIndicator: { from: at(3, 0, 0), angle: 90 },
    });
  },
  'Inspect: armor durability loss'() {
    const { world, ada } = wearing({});
    for (const cause of ['Physical', 'Projectile', 'Fire', 'Fall']) world.damage(ada, { cause, amount: 1 });
    expect(ada.equipment.chest.durability).toBe(8);
  },
  'DamageEventSystem.handle, registerSystem'() {
    const seen = [];
    withStep({ filter: (hit) => void seen.push([hit.target.id, hit.target.health]) }).world.damage('ada', {
      amount: 5,
    });
    expect(seen).toEqual([['ada', 100]]);
  },
  'damage.getSource()'() {
    const seen = [];
    const { world, ada } = withStep({
      filter: (hit) => void seen.push(hit.attacker?.id ?? hit.environment ?? hit.command),
    });
    for (const source of [{ attacker: 'bones' }, { environment: 'lava' }, { command: 'smite' }, {}]) {
      world.damage(ada, { amount: 1, ...source });
    }
    expect(seen).toEqual(['bones', 'lava', 'smite', null]);
  },
  'damage.setAmount'() {
    const { world, ada } = withStep({ filter: (hit) => (hit.amount *= 0.5) });
    expect(world.damage(ada, { amount: 10 }).dealt).toBe(5);
  },
  'damage.setCancelled(true)'() {
    const later = [];
    const steps = [
      { name: 'shield', filter: (hit) => hit.cancel() },
      { name: 'later', filter: () => later.push('filter'), react: () => later.push('react') },
    ];
    const { world, ada } = wearing({}, { steps });
    world.setState(ada, { blocking: true });
    const [before, sounds] = [world.save(), heard(world, 'sound')];
    world.damage(ada, { amount: 90 });
    expect([later, sounds, world.save()]).toEqual([[], [], before]);
  },
  'getQuery(), archetypeChunk.getComponent'() {
    const { world, ada, bo, bones } = withStep({
      tag: 'shield',
      filter: (hit) => hit.target.data.active && hit.cancel(),
    });
    world.update(ada, { tags: ['shield'], data: { active: true } });
    world.update(bo, { tags: ['shield'], data: { active: false } });
    expect([ada, bo, bones].map((e) => world.damage(e, { amount: 5 }).dealt)).toEqual([0, 5, 5]);
  },
});
