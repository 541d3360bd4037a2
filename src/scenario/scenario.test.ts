import { readFileSync } from 'node:fs';
import { basic } from 'scathe';
import { loadScenario, parseScenario, playScenario, prepareScenario, testScenario, withNumber } from 'scathe/scenario';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { eventsOf, run } from './fixtures/run.ts';

const SAMPLE = 'src/scenario/fixtures/every-kind.yaml';
const sample = readFileSync(SAMPLE, 'utf8');
const PAIR = 'entities: { ada: { kind: player, name: Ada }, bones: { name: Old Bones } }\nscript:\n';

describe('a scenario', () => {
  it('reports hits with their steps, deaths with their credit, and how everyone ends', async () => {
    const report = await testScenario(SAMPLE);
    // Hard makes 6 into 9; 9 points of armor leave 16/25 of that, rounded down.
    expect(eventsOf(report, 'hit')[0]).toMatchObject({
      time: 0,
      target: 'ada',
      cause: 'arrow',
      attacker: 'bones',
      raw: 6,
      dealt: 5,
      outcome: 'hurt',
    });
    expect(eventsOf(report, 'hit')[0].steps).toContainEqual({ name: 'difficulty', before: 6, after: 9 });
    expect(eventsOf(report, 'death')).toMatchObject([
      { time: 0.5, target: 'ada', assists: expect.any(Array), text: 'Ada fell out of the world' },
    ]);
    expect(report.entities.ada).toMatchObject({
      alive: true,
      stats: { health: { value: 24, min: 0, max: 24 } },
      effects: [],
    });
    expect(report.entities.bones.present).toBe(false);
    expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  });

  it.each([
    ['with a byte order mark and CRLF', 's.yaml', `\uFEFF${sample.replaceAll('\n', '\r\n')}`],
    ['with CR alone', 's.yaml', sample.replaceAll('\n', '\r')],
    ['as JSON', 's.json', `\uFEFF${JSON.stringify(parse(sample), null, '\t')}`],
    [
      'with ids in other letter cases',
      's.yaml',
      sample.replace(/lce|hard|health|arrow|iron_chestplate|feather_falling|poison|feet/g, (id) => id.toUpperCase()),
    ],
    ['with the minecraft: prefix', 's.yaml', sample.replace(/iron_chestplate|feather_falling|poison/g, 'minecraft:$&')],
  ])('plays the same %s', async (_, file, text) => {
    const hits = (report) => eventsOf(report, 'hit');
    const [plain, varied] = [await run(sample), await run(text, { file })];
    expect([hits(varied), varied.entities]).toEqual([hits(plain), plain.entities]);
  });

  it('lists cancelled hits, and leaves no trace of a preview', async () => {
    const report = await run(`${PAIR}
      - preview: { target: ada, amount: 30 }
      - state: { target: ada, invulnerable: true }
      - damage: { target: ada, amount: 30 }`);
    expect(eventsOf(report, 'preview')).toMatchObject([{ dealt: 30 }]);
    expect(eventsOf(report, 'hit')).toMatchObject([{ outcome: 'cancelled', cancelledBy: 'invulnerable', dealt: 0 }]);
    expect(report.entities.ada.health.value).toBe(100);
  });

  it('has a line for each call', async () => {
    const report = await run(`${PAIR}
      - spawn: { id: cat, stats: { health: { max: 9 } } }
      - update: { target: cat, name: Tom, team: red }
      - equip: { target: ada, item: plate_armor }
      - wear: { target: ada, slot: chest, amount: 100 }
      - equip: { target: ada, slot: offhand, item: { item: coin, count: 2 } }
      - consume: { target: ada, slot: offhand, count: 2 }
      - give: { target: ada, item: { item: coin, count: 5 } }
      - take: { target: ada, item: coin, count: 2 }
      - stat: { target: ada, stat: health, set: 40 }
      - stat: { target: ada, stat: health, add: -10 }
      - heal: { target: ada, amount: 5 }
      - modifier: { target: ada, stat: health, key: a, multiply: 2 }
      - modifier: { target: ada, stat: health, key: b, add: 7 }
      - modifier: { target: ada, stat: health, key: b, remove: true }
      - effect: { target: ada, id: burn, seconds: forever }
      - effect: { target: ada, id: regeneration, seconds: .inf, level: 2 }
      - clearEffects: { target: ada, tag: debuff }
      - protect: { target: ada, seconds: 1 }
      - damage: { target: ada, amount: 5 }
      - kill: { target: Tom, attacker: OLD BONES }
      - expect:
          ada: { stats: { health: { value: 35, max: 200, atLeast: 35 } }, effects: { burn: 0, regeneration: 2 }, inventory: { coin: 3 }, equipment: { chest: plate_armor, offhand: null } }
          CAT: { killer: Bones, text: Tom was killed by Old Bones }`);
    expect(report.failures).toEqual([]);
    expect(report.entities.ada.equipment.chest.durability).toBe(200);
  });

  it('matches ids in content whatever their case, and changes what is already there', async () => {
    const report = await run(`
      content:
        stats: { HEALTH: { max: 50 } }
        causes: { Lightning: { parent: MAGIC, text: '{victim} was zapped' } }
        effects: { Shock: { seconds: 2, pulse: { every: 1, damage: { lightning: 20 } }, while: [{ id: EFFECT, is: BURN, not: true }] } }
        items: { Rod: { moves: { Zap: { damage: { LIGHTNING: 10 }, effects: [shock] } } } }
      entities: { ada: { name: Ada }, bob: { equipment: { mainhand: rod } } }
      script:
        - attack: { attacker: bob, target: ada, move: zap }
        - wait: 2`);
    expect(eventsOf(report, 'hit').map(({ cause, dealt }) => `${cause} ${dealt}`)).toEqual([
      'Lightning 10',
      'Lightning 20',
      'Lightning 20',
    ]);
    expect(eventsOf(report, 'death')[0].text).toBe('Ada was zapped');
  });

  it('gives each hit of one attack the health that it left', async () => {
    const report = await run(`
      content: { items: { flail: { moves: { swing: { damage: { physical: 10, fire: 5 } } } } } }
      entities: { a: { equipment: { mainhand: flail } }, b: }
      script: [attack: { attacker: a, target: b }]`);
    expect(eventsOf(report, 'hit').map(({ health }) => health.value)).toEqual([90, 85]);
  });

  it('credits an attacker who has left, also after a reload', async () => {
    const report = await run(`${PAIR}
      - despawn: bones
      - reload: true
      - damage: { target: ada, amount: 100, attacker: bones }`);
    expect(eventsOf(report, 'death')).toMatchObject([{ killer: 'bones', text: 'Ada was slain by Old Bones' }]);
  });

  it('plays the same with a reload after every line', async () => {
    const lines = [
      'effect: { target: ada, id: burn, source: bones }',
      'despawn: bones',
      'wait: 1.01',
      'damage: { target: bones, amount: 1 }',
      'attack: { attacker: bones, target: ada }',
      'damage: { target: ada, amount: 80, spread: 0.1, attacker: bones }',
      'spawn: { id: bones }',
      'wait: 1.99',
    ];
    const story = async (between) => {
      const { events, entities } = await run(PAIR + lines.map((line) => `- ${line}\n${between}`).join(''));
      return [events.filter(({ type }) => type !== 'reload'), entities];
    };
    expect(await story('- reload: true\n')).toEqual(await story(''));
  });

  it('still knows how a mob died once its corpse has gone', async () => {
    const report = await run(`rules: hytale\n${PAIR}
      - damage: { target: bones, amount: 1000, attacker: ada }
      - wait: 10
      - expect: { bones: { alive: false, present: false, killer: ada } }`);
    expect(report.failures).toEqual([]);
  });

  it('treats __proto__ and constructor as words', async () => {
    const report = await run(`
      content: { causes: { __proto__: {} } }
      entities: { __proto__: {}, constructor: {} }
      script:
        - damage: { target: __proto__, cause: __proto__, amount: 1, attacker: constructor }
        - expect: { __proto__: { stats: { health: 50 } } }`);
    expect(Object.keys(report.entities)).toEqual(['__proto__', 'constructor']);
    expect(report.failures).toMatchObject([{ message: 'expected 50, found 99.' }]);
  });

  it('takes a boolean or a number as it was typed, where text belongs', async () => {
    const report = await run(`
      content: { causes: { True: {}, Truer: { parent: True } } }
      entities: { 1: { name: 007, team: False }, 2: }
      script:
        - damage: { target: 1, cause: True, amount: 100, attacker: 2 }
        - expect: { 1: { killer: 2, cause: True } }
        - respawn: 1`);
    expect(report).toMatchObject({ passed: true, entities: { 1: { name: '007', team: 'False', alive: true } } });
    expect(eventsOf(report, 'hit')[0].cause).toBe('True');
  });

  it('follows aliases and merge keys', async () => {
    const { entities } = await run('entities: { a: &one { team: red, name: A }, b: { <<: *one, name: B } }');
    expect(entities.b).toMatchObject({ team: 'red', name: 'B' });
  });

  it('plays lines inside the nth event, and fails a check whose event never comes', async () => {
    const report = await run(`${PAIR}
      - at: { event: hit, nth: 2, do: [heal: { target: ada, amount: 100 }] }
      - at: { event: death, do: [expect: { ada: { alive: false } }] }
      - effect: { target: ada, id: burn }
      - wait: 1
      - reload: true
      - wait: 2`);
    expect(eventsOf(report, 'heal')).toMatchObject([{ time: 2, healed: 8 }]);
    expect(report.failures).toMatchObject([{ line: 5, message: expect.stringContaining('never checked') }]);
  });
});

describe('expect', () => {
  it.each([
    ['alive: true', 'expected true, found false.'],
    ['stats: { health: 1 }', 'expected 1, found 0.'],
    ['stats: { health: { atLeast: 1 } }', 'expected 1, found 0.'],
    ['killer: null', 'expected null, found "bones".'],
    ['assists: [bones]', 'expected ["bones"], found [].'],
    ['text: Ada died', 'expected "Ada died", found "Ada was slain by Old Bones".'],
    ['effects: { burn: 1 }', 'expected 1, found 0.'],
    ['state: { position: { y: 2 } }', 'expected {"y":2}, found null.'],
  ])('fails on %s, with its line, and goes on', async (claim, message) => {
    const report = await run(
      `${PAIR}- damage: { target: ada, amount: 100, attacker: bones }\n- expect: { ada: { ${claim} } }\n- respawn: ada`,
    );
    expect(report).toMatchObject({
      passed: false,
      failures: [{ line: 4, message }],
      entities: { ada: { alive: true } },
    });
  });

  it('holds when the fight is shown in another language', async () => {
    const text = `content: { messages: { de: { death: '{victim} starb' } }, causes: { doom: { message: death, text: '{victim} died' } } }\n${PAIR}
      - kill: { target: ada, cause: doom }
      - expect: { ada: { text: Ada died } }`;
    const report = await run(text, { locale: 'de-DE' });
    expect([report.passed, eventsOf(report, 'death')[0].text]).toEqual([true, 'Ada starb']);
  });
});

describe('the library calls', () => {
  it('runs a file under rules that a test supplies, and throws for a failed expect', async () => {
    const rules = basic().extend({ stats: { health: { max: 10 } } });
    await expect(testScenario('src/scenario/fixtures/own-rules.yaml', { rules })).rejects.toThrow(
      /own-rules.yaml:6:.*expected 80, found 0/,
    );
  });

  it('changes one number and leaves the source as it was', async () => {
    const source = parseScenario(`${PAIR}- damage: { target: ada, amount: 1 }`);
    const health = async (changed) => playScenario(await prepareScenario(changed)).world.get('ada').health;
    expect(await health(withNumber(source, 'script[0].damage.amount', 30))).toBe(70);
    expect(await health(withNumber(source, 'entities.ADA.stats.health', 50))).toBe(49);
    expect(await health(source)).toBe(99);
    expect(() => withNumber(source, 'entities.adda.stats.health', 1)).toThrow('Did you mean "ada"?');
    expect(() => withNumber(source, 'entities.ada', 1)).toThrow('not a number');
    expect(() => withNumber(source, 'script[3].wait', 1)).toThrow('no entry "3"');
  });

  it('finds packs beside the file', async () => {
    const { rules } = await loadScenario('examples/duel.yaml');
    expect(rules.causes.has('Lightning')).toBe(true);
  });
});
