import { createWorld } from 'scathe';
import { hytale } from 'scathe/hytale';
import { checkSources, loadSources } from 'scathe/packs';
import { rank } from 'scathe/sim';
import { expect, test } from 'vitest';
import { hit, hytalePack, PLUGIN_MANIFEST, wait, weapon } from '../../../../test/hytale-pack.ts';

const base = hytale();
const packOf = (interactions, step) =>
  hytalePack({
    ...PLUGIN_MANIFEST,
    'scathe.json': { interactions },
    'cause/Bullet': {},
    'en-US': 'general.damageCauses.bullet = a bullet',
    'effect/Dazed': { Duration: 5 },
    'item/Gun': weapon(step),
  });
const rulesOf = async (...given) => base.withPack(await loadSources([packOf(...given)]));
const fire = { Type: 'Gun_Fire', Config: { Damage: 12 }, RunTime: 0.5 };
const shoots = { do: [{ damage: { Bullet: '$Config.Damage' } }] };

test.each([
  ['a field gives the damage, and RunTime the time', { Gun_Fire: shoots }, fire, 24],
  ['seconds takes the place of RunTime', { Gun_Fire: { ...shoots, seconds: 2 } }, fire, 6],
  ['what follows it counts', { Gun_Fire: shoots }, { ...fire, Next: wait(0.5, hit(8)) }, 20],
  ['an empty entry does nothing', { Recoil: {} }, [wait(1, hit(10)), { Type: 'Recoil' }], 10],
  ['two entries are two hits', { Gun_Fire: { do: [...shoots.do, ...shoots.do] } }, fire, 48],
])('%s', async (_, interactions, step, perSecond) => {
  expect(rank(await rulesOf(interactions, step), { base }).weapons[0].perSecond).toBe(perSecond);
});

test('its other actions reach the target and the user', async () => {
  const actions = [...shoots.do, { effect: 'Dazed' }, { stats: { Oxygen: -30 }, to: 'self' }];
  const world = createWorld({ rules: await rulesOf({ Gun_Fire: { do: actions } }, fire) });
  const [ada, target] = [world.spawn({ kind: 'player', equipment: { mainhand: 'Gun' } }), world.spawn({})];
  world.cast(ada, 'Gun.Primary', { target });
  expect([target.health, target.stacks('Dazed'), world.stat(ada, 'Oxygen').value]).toEqual([88, 1, 70]);
});

test.each([
  [{ Gun_Fire: { do: [{ damage: { Bulet: 3 } }] } }, 'error', 'interactions.Gun_Fire.do[0].damage.Bulet', /"Bullet"/],
  [{ Gun_Fire: { do: [{ efect: 'Dazed' }] } }, 'error', 'interactions.Gun_Fire.do[0].efect', /"effect"/],
  [{ Gun_Fire: { second: 1 } }, 'error', 'interactions.Gun_Fire.second', /"seconds"/],
  [{ Gun_Fire: { seconds: -1 } }, 'error', 'interactions.Gun_Fire.seconds', /at least 0/],
  [{ Gun_Fier: {} }, 'warning', 'interactions.Gun_Fier', /"Gun_Fire"/],
  [{ Gun_Fire: { seconds: '$Delay' } }, 'warning', 'Interactions.Primary.Interactions[0]', /no "Delay"/],
])('a mistake is found at its place: %j', async (interactions, severity, field, words) => {
  const { findings } = await checkSources([packOf(interactions, fire)]);
  expect(findings).toMatchObject([{ severity, field }]);
  expect(`${findings[0].message} ${findings[0].remedy}`).toMatch(words);
});
