import { createWorld } from 'scathe';
import { hytale } from 'scathe/hytale';
import { loadPacks, loadSources } from 'scathe/packs';
import { describe, expect, it } from 'vitest';
import { additive, GAME_MANIFEST, hytalePack, multiplicative, PLUGIN_MANIFEST } from '../../../test/hytale-pack.ts';

async function play(packs, { rules = hytale(), ...options } = {}) {
  const loaded = await loadSources(
    [packs].flat().map((pack, i) => hytalePack(pack, `p${i}`)),
    options,
  );
  const world = createWorld({ rules: rules.withPack(loaded) });
  const warnings = [];
  world.on('warning', ({ text }) => warnings.push(text));
  const player = (equipment = {}, stats = {}) => world.spawn({ kind: 'player', name: 'Ada', equipment, stats });
  const mob = (mainhand) => world.spawn({ kind: 'mob', name: 'Bones', equipment: { mainhand } });
  return { world, warnings, player, mob, notes: loaded.notes };
}
const strike = (BaseDamage, more = {}) => ({
  Interactions: [{ Type: 'DamageEntity', DamageCalculator: { BaseDamage }, ...more }],
});

describe('armor', () => {
  it.each([
    ['Additive', 'Multiplicative'],
    ['Flat', 'Percent'],
    ['ADDITIVE', 'MULTIPLICATIVE'],
  ])('takes %s off first, then the sum of %s', async (flat, fraction) => {
    const piece = (ArmorSlot, ...Physical) => ({ Armor: { ArmorSlot, DamageResistance: { Physical } } });
    const { world, player } = await play({
      'item/Cap': piece('Head', { Amount: 2, CalculationType: flat }, { Amount: 0.1, CalculationType: fraction }),
      'item/Coat': piece('Chest', { Amount: 0.15, CalculationType: fraction }),
    });
    expect(world.damage(player({ head: 'Cap', chest: 'Coat' }), { cause: 'Physical', amount: 20 }).dealt).toBeCloseTo(
      13.5,
    );
  });

  it('moves bounds, regenerates and strengthens a class of move', async () => {
    const { world, player, mob } = await play({
      'item/Robe': {
        Armor: {
          ArmorSlot: 'Chest',
          StatModifiers: { Mana: [...additive(10), ...multiplicative(2)] },
          Regenerating: { Health: [{ Interval: 1, Amount: 0.05, RegenType: 'Percentage' }] },
          DamageClassEnhancement: { Charged: multiplicative(0.5) },
        },
      },
      'item/Axe': {
        InteractionVars: {
          Chop: { Interactions: [{ DamageCalculator: { Class: 'Charged', BaseDamage: { Physical: 10 } } }] },
        },
      },
    });
    const ada = player({ chest: 'Robe', mainhand: 'Axe' }, { Health: 50 });
    world.advance(2);
    expect(world.stat(ada, 'Mana').max).toBe(20);
    expect(world.stat(ada, 'Health').value).toBe(60);
    expect(world.attack(ada, mob()).dealt).toBe(15);
  });
});

describe('Parent', () => {
  const base = {
    'item/Base': {
      MaxDurability: 50,
      Armor: {
        ArmorSlot: 'Legs',
        DamageResistance: { Physical: multiplicative(0.1), Fire: multiplicative(0.2), Ice: multiplicative(0.3) },
      },
    },
  };

  it('merges maps by key across packs, replaces lists, and erases with null', async () => {
    const child = { Parent: 'Base', Armor: { DamageResistance: { Physical: multiplicative(0.5), Ice: null } } };
    const { world, player } = await play([base, { 'item/Child': child }]);
    const ada = player({ legs: 'Child' });
    const dealt = (cause) => world.preview(ada, { cause, amount: 10 }).dealt;
    expect(['Physical', 'Fire', 'Ice'].map(dealt)).toEqual([5, 8, 10]);
    expect(ada.equipment.legs.durability).toBe(50);
  });

  it('replaces BaseDamage whole', async () => {
    const { world } = await play({
      'interaction/Hit': { DamageCalculator: { BaseDamage: { Physical: 5 }, RandomPercentageModifier: 0.1 } },
      'item/Torch': {
        InteractionVars: { Poke: { Interactions: [{ Parent: 'Hit', DamageCalculator: { BaseDamage: { Fire: 7 } } }] } },
      },
    });
    const { damage, spread } = world.rules.items.get('Torch').def.moves.Poke;
    expect([damage, spread]).toEqual([{ Fire: 7 }, 0.1]);
  });

  it('is not how a later pack replaces an id', async () => {
    const { world } = await play([base, { 'item/base': { Armor: { ArmorSlot: 'Head' } } }]);
    expect(world.rules.items.get('base')).toMatchObject({ slot: 'head', durability: null });
  });

  it('may be built in', async () => {
    const { world, player, notes } = await play({
      'effect/Blaze': { Parent: 'Burn', Duration: 5 },
      'cause/Smite': { Parent: 'OutOfWorld' },
    });
    const ada = player();
    world.addEffect(ada, 'Blaze');
    world.advance(9);
    expect(world.stat(ada, 'Health').value).toBe(75);
    expect(world.rules.causes.get('Smite').data.bypassResistances).toBe(true);
    expect(notes).toEqual([]);
  });

  it('stops a load with a cycle, also one through built-in causes', async () => {
    await expect(play({ 'item/A': { Parent: 'B' }, 'item/B': { Parent: 'A' } })).rejects.toThrow(
      'p0/Server/Item/Items/A.json:2:13  Parent: leads back to itself in a cycle: A → B → A.',
    );
    await expect(play({ 'cause/Physical': { Inherits: 'Slashing' } })).rejects.toThrow(
      'Physical.json:2:15  Inherits: leads back',
    );
  });

  it('has a limit', async () => {
    const chain = Array.from({ length: 60 }, (_, i) => [`item/I${i}`, { Parent: `I${i + 1}` }]);
    await expect(play(Object.fromEntries(chain))).rejects.toThrow('has more than 50 ancestors');
  });
});

describe("the game's own assets", () => {
  const mod = {
    'item/Blade': {
      Parent: 'Template_Weapon_Sword',
      InteractionVars: {
        Thrust_Damage: { Interactions: [{ Parent: 'Sword_Thrust_Damage' }] },
        Swing_Damage: {
          Interactions: [{ Parent: 'Sword_Swing_Damage', DamageCalculator: { BaseDamage: { Physical: 21 } } }],
        },
        Guard_Wield: { Interactions: [{ Parent: 'Sword_Guard_Wield', StaminaCost: { Value: 3 } }] },
      },
    },
    'item/Club': { Parent: 'Template_Weapon_Club' },
    'item/Hat': { Parent: 'Armor_Iron_Head' },
    'effect/Daze': { Parent: 'Stun' },
  };

  it('are one note when absent, and what a file says still works', async () => {
    const { world, player, mob, notes } = await play(mod);
    expect(notes).toMatchObject([{ code: 'outside-references', message: expect.stringMatching(/^7 references/) }]);
    expect(world.attack(mob('Blade'), player()).dealt).toBe(21);
  });

  it('are reported when an item that lacks them is equipped, swung or carried into death', async () => {
    const { world, player, warnings } = await play(mod);
    const ada = player({ mainhand: 'Blade' });
    expect(warnings.splice(0)).toEqual([
      'Blade: It inherits from "Template_Weapon_Sword", which is not loaded, so it has no StatModifiers or MaxDurability.',
    ]);
    world.attack(ada, world.spawn({}));
    expect(warnings.splice(0)).toEqual([expect.stringMatching(/^Blade, Swing_Damage: .*spread, class, knockback/)]);
    world.kill(ada);
    expect(warnings).toEqual([expect.stringContaining('DropOnDeath')]);
  });

  it('get a warning when they come last and undo a mod', async () => {
    const packs = [{ 'item/Hat': {} }, { ...GAME_MANIFEST, 'item/Hat': {} }];
    expect((await play(packs)).notes).toMatchObject([{ code: 'load-order', file: 'p1' }]);
    expect((await play(packs.toReversed())).notes).toEqual([]);
  });

  it('are reported when a value of theirs is needed', async () => {
    const { world, player, mob, warnings } = await play(mod);
    expect(() => world.attack(mob('Blade'), player(), { move: 'Thrust_Damage' })).toThrow(
      '"Sword_Thrust_Damage", which is not loaded',
    );
    expect(() => world.attack(mob('Club'), player())).toThrow('"Template_Weapon_Club", which is not loaded');
    expect(() => world.addEffect(player(), 'Daze')).toThrow('its duration comes from "Stun"');
    player({ head: 'Hat' });
    expect(warnings.join()).toMatch(/Hat: .*"Armor_Iron_Head", which is not loaded, so it has no DamageResistance/);
  });

  it("leave a guard the sword's figures, and say so", async () => {
    const { world, player, mob, warnings } = await play(mod);
    const ada = player({ mainhand: 'Blade' });
    world.setState(ada, { blocking: true });
    expect(world.attack(mob('Blade'), ada, { marks: { angle: 0 } }).dealt).toBe(0);
    expect(world.stat(ada, 'Stamina').value).toBe(3);
    expect(warnings.join()).toContain('"Sword_Guard_Wield", which is not loaded');
  });

  it('fill the gaps when put first, and one that we cannot read stops nothing', async () => {
    const game = {
      ...GAME_MANIFEST,
      'interaction/Sword_Thrust_Damage': { DamageCalculator: { BaseDamage: { Physical: 33 } } },
      'effect/Odd': { OverlapBehavior: 'Novel' },
      'effect/Lax': '{ "Duration": 1, }',
    };
    const { world, player, mob, notes } = await play([game, mod]);
    expect(world.attack(mob('Blade'), player(), { move: 'Thrust_Damage' }).dealt).toBe(33);
    expect(notes.map(({ code }) => code)).toContain('left-out');
  });
});

describe('moves', () => {
  it('are found through buttons, files and variables', async () => {
    const replace = (Var, file) => ({ Type: 'Replace', Var, DefaultValue: { Interactions: [file] } });
    const hit = (Physical) => ({ Type: 'DamageEntity', DamageCalculator: { BaseDamage: { Physical } } });
    const { world } = await play({
      'root/Attack': { Interactions: ['Attack'] },
      'interaction/Attack': {
        Type: 'Charging',
        Next: { 0: replace('Light', 'Tap'), 0.5: replace('Heavy', 'Tap'), 2: 'Slam' },
        Failed: 'Attack',
      },
      'interaction/Tap': hit(1),
      'interaction/Slam': { Type: 'Selector', HitEntity: { Interactions: [hit(30), hit(4)] } },
      'item/Mace': {
        Interactions: {
          Primary: 'Attack',
          Ability1: {
            Interactions: [{ RunTime: 0.5, DamageCalculator: { Type: 'Dps', BaseDamage: { Physical: 12 } } }],
          },
        },
        InteractionVars: { Guard_Bash: strike({ Physical: 2 }), Light: strike({ Physical: 9 }) },
      },
    });
    const moves = Object.entries(world.rules.items.get('Mace').def.moves).map(
      ([name, { damage }]) => `${name} ${damage.Physical}`,
    );
    expect(moves).toEqual(['Light 9', 'Heavy 1', 'Slam 30', 'Slam_2 4', 'Ability1 6', 'Guard_Bash 2']);
  });

  it('carry their effects, gains and overrides', async () => {
    const { world, player, mob } = await play({
      'item/Dirk': {
        Weapon: { StatModifiers: { SignatureEnergy: additive(20) } },
        InteractionVars: {
          Stab: strike(
            { Physical: 5 },
            {
              AngledDamage: [{ Angle: 180, AngleDistance: 80, DamageCalculator: { BaseDamage: { Physical: 15 } } }],
              TargetedDamage: { Head: { DamageCalculator: { BaseDamage: { Physical: 25 } } } },
              EntityStatsOnHit: [{ EntityStatId: 'SignatureEnergy', Amount: 2 }],
              Next: { Type: 'ApplyEffect', Entity: 'Target', EffectId: { Duration: 2 } },
            },
          ),
        },
      },
    });
    const [bones, ada] = [mob('Dirk'), player()];
    expect([{}, { angle: 170 }, { headshot: true }].map((marks) => world.attack(bones, ada, { marks }).dealt)).toEqual([
      5, 15, 25,
    ]);
    expect(world.stat(bones, 'SignatureEnergy').value).toBe(6);
    expect(ada.effectLevel('Dirk.1')).toBe(1);
  });

  it("need a plugin's cause to be in the rules", async () => {
    const pack = { ...PLUGIN_MANIFEST, 'item/Wand': { InteractionVars: { Zap: strike({ Holy: 8 }) } } };
    const without = await play(pack);
    expect(() => without.world.attack(without.mob('Wand'), without.player())).toThrow('its cause "Holy" is not loaded');
    const { world, mob, player } = await play(pack, { rules: hytale().extend({ causes: { Holy: {} } }) });
    expect(world.attack(mob('Wand'), player()).dealt).toBe(8);
  });
});

describe('effects', () => {
  it('pulse in percent, resist, protect and move bounds', async () => {
    const { world, player } = await play({
      'effect/Mend': { Duration: 2, DamageCalculatorCooldown: 1, ValueType: 'Percent', StatModifiers: { Health: 10 } },
      'effect/Salve': { Duration: 5, StatModifiers: { Health: 3 } },
      'effect/Ward': {
        Infinite: true,
        DamageResistance: { Elemental: multiplicative(0.5) },
        RawStatModifiers: { Health: additive(100) },
      },
      'effect/Phase': { Duration: 1, Invulnerable: true },
    });
    const ada = player({}, { Health: 10 });
    for (const id of ['Ward', 'Mend', 'Salve']) world.addEffect(ada, id);
    world.advance(60);
    expect(world.stat(ada, 'Health')).toMatchObject({ value: 53, max: 200 });
    expect(world.damage(ada, { cause: 'Fire', amount: 10 }).dealt).toBe(5);
    world.addEffect(ada, 'Phase');
    expect(world.damage(ada, { cause: 'Fire', amount: 10 }).outcome).toBe('cancelled');
  });

  it.each([
    ['Extend', 7],
    ['Overwrite', 4],
    ['Replace', 4],
    ['Ignore', 3],
    [undefined, 3],
  ])('overlap by %s', async (OverlapBehavior, pulses) => {
    const { world, player } = await play({
      'effect/Sting': {
        Duration: 4,
        OverlapBehavior,
        DamageCalculatorCooldown: 1,
        DamageCalculator: { BaseDamage: { Poison: 1 } },
      },
    });
    const ada = player();
    world.addEffect(ada, 'Sting');
    world.advance(1);
    world.addEffect(ada, 'Sting');
    world.advance(20);
    expect(world.stat(ada, 'Health').value).toBe(99 - pulses);
  });
});

describe('stats', () => {
  const focus = (Conditions, more = {}) => ({
    InitialValue: 0,
    Max: 3,
    Regenerating: [{ Interval: 1, Amount: 1, Conditions }],
    ...more,
  });

  it.each([
    [[{ Id: 'Player' }], 2],
    [[{ Id: 'IsPlayer' }, { Id: 'Sprinting', Inverse: true }], 2],
    [[{ Id: 'Player', GameMode: 'Creative' }], 0],
    [[{ Id: 'CheckPlayerGameMode', GameMode: 'Adventure' }], 2],
    [[{ Id: 'Stat', Stat: 'Focus', Amount: 1, Comparison: 'Lt' }], 1],
    [[{ Id: 'NoDamageTaken', Delay: 5 }], 2],
    [[{ Id: 'HasEffect', EffectId: 'Burn' }], 0],
  ])('regenerate under %j', async (conditions, value) => {
    const { world, player } = await play({ 'stat/Focus': focus(conditions) });
    const ada = player();
    world.advance(2);
    expect(world.stat(ada, 'Focus').value).toBe(value);
  });

  it("take a plugin's condition from the rules, or else say that it never holds", async () => {
    const pack = { ...PLUGIN_MANIFEST, 'stat/Focus': focus([{ Id: 'Praying', To: 'Ada' }]) };
    const rules = hytale().extend({ conditions: { Praying: { test: (entity, { To }) => entity.name === To } } });
    for (const [options, value, warned] of [
      [{}, 0, true],
      [{ rules }, 2, false],
    ]) {
      const { world, player, warnings } = await play(pack, options);
      const ada = player();
      world.advance(2);
      expect(world.stat(ada, 'Focus').value).toBe(value);
      expect(warnings.join().includes('"Praying"')).toBe(warned);
    }
  });

  it('run interactions at a bound', async () => {
    const Interactions = [
      {
        Type: 'ChangeStat',
        Behaviour: 'Set',
        StatModifiers: { Focus: 0 },
        Next: { Type: 'ApplyEffect', EffectId: 'Burn' },
      },
    ];
    const { world, player } = await play({
      'stat/Focus': focus([], { MaxValueEffects: { Interactions: { Interactions } } }),
    });
    const ada = player();
    world.advance(3);
    expect([world.stat(ada, 'Focus').value, ada.effectLevel('Burn')]).toEqual([0, 1]);
  });
});

describe('gameplay configs', () => {
  const pack = {
    'config/Default': { Death: { ItemsLossMode: 'All' } },
    'config/Arena': {
      Parent: 'Default',
      Death: { RespawnController: { Type: 'WorldSpawnPoint' } },
      Combat: { OutOfCombatDelaySeconds: 9 },
    },
  };

  it('apply Default by itself, whole', async () => {
    const { options } = (await play(pack)).world;
    expect(options).toMatchObject({ itemsLossMode: 'All', itemsAmountLossPercentage: 10, outOfCombatSeconds: 5 });
  });

  it("apply another by name, under the user's own options", async () => {
    const { options } = (await play(pack, { gameplayConfig: 'arena', rules: hytale({ outOfCombatSeconds: 2 }) })).world;
    expect(options).toMatchObject({
      itemsLossMode: 'All',
      respawnController: 'WorldSpawnPoint',
      outOfCombatSeconds: 2,
    });
    await expect(play(pack, { gameplayConfig: 'Arenna' })).rejects.toThrow('Did you mean "Arena"?');
  });
});

describe('texts', () => {
  const deathText = (world, victim, locale) => world.format(victim.death.message, locale);

  it('name a cause in each language, however the file was saved', async () => {
    const { world, player } = await play({
      'cause/Frost': '\ufeff{\r\n}\r\n',
      'en-US': '\ufeffgeneral.damageCauses.frost=the <b>bitter</b> \\\r\n  cold = death\r\n# note\r\n',
      'de-DE': 'server.general.damageCauses.frost = Kälte',
    });
    const ada = player();
    world.damage(ada, { cause: 'Frost', amount: 500 });
    expect(deathText(world, ada)).toMatch(/^Ada .* the bitter cold = death$/);
    expect(deathText(world, ada, 'de-DE')).toContain('Kälte');
  });

  it.each(['DeathMessageKey', 'Locale'])('name an effect through %s', async (field) => {
    const { world, player } = await play({
      'effect/Doom': { [field]: 'server.general.deathCause.doom', DamageCalculator: { BaseDamage: { Physical: 500 } } },
      'en-US': 'general.deathCause.doom = an old curse',
    });
    const ada = player();
    world.addEffect(ada, 'Doom');
    expect(deathText(world, ada)).toContain('an old curse');
  });
});

it.each(['__proto__', 'constructor'])('takes %s as a word', async (word) => {
  const { world, player, mob } = await play({
    [`cause/${word}`]: {},
    [`item/${word}`]: { InteractionVars: { [word]: strike({ [word]: 10 }) } },
    'item/Cap': { [word]: { a: 1 }, Armor: { ArmorSlot: 'Head', DamageResistance: { [word]: multiplicative(0.5) } } },
  });
  expect(world.attack(mob(word), player({ head: 'Cap' }), { move: word }).dealt).toBe(5);
});

it('refuses rules of another game', async () => {
  const pack = await loadPacks('examples/packs/stormcaller');
  expect(() => createWorld().rules.withPack(pack)).toThrow('a Hytale pack needs the Hytale rules');
});
