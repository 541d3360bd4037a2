import { java } from 'scathe/java';
import { lce } from 'scathe/lce';
import { loadSources, memorySource } from 'scathe/packs';
import { describe, expect, it } from 'vitest';

describe.each([
  ['lce', lce()],
  ['java', java()],
])('a custom cause under %s', (_, rules) => {
  const declare = (zap) => () => rules.extend({ causes: { zap } });

  it.each([
    ['bypass_armor', 'bypasses_armor'],
    ['bypassArmor', 'bypasses_armor'],
    ['bypasses_armour', 'bypasses_armor'],
    ['minecraft:bypasses_armor', 'bypasses_armor'],
    ['#minecraft:is_fire', 'is_fire'],
    ['bypassInvul', 'bypasses_invulnerability'],
    ['bypasses_cooldwn', 'bypasses_cooldown'],
    ['is_fier', 'is_fire'],
    ['Fire', 'is_fire'],
    ['setIsFire', 'is_fire'],
    ['isFireSource', 'is_fire'],
    ['setProjectile', 'is_projectile'],
    ['is_explosive', 'is_explosion'],
  ])('is told that the tag %s should be %s', (tag, meant) => {
    expect(declare({ tags: [tag] })).toThrow(`the tag "${tag}" does nothing. Did you mean "${meant}"?`);
  });

  it('may have tags of its own', () => {
    const tags = ['is_ice', 'is_wall', 'is_wire', 'bypasses_dodge', 'knockback', 'lightning', 'my:is_fire', 'holy'];
    expect([...declare({ tags })().causes.get('zap').tags]).toEqual(tags);
  });

  it.each([
    [{ tags: ['setScalesWithDifficulty'] }, 'Write data: { scaling: "always" }.'],
    [{ data: { scaling: 'alway' } }, 'unknown scaling "alway". Did you mean "always"?'],
    [{ data: { exhaustoin: 1 } }, '"exhaustoin" does nothing. Did you mean "exhaustion"?'],
  ])('is refused as %j', (def, message) => {
    expect(declare(def)).toThrow(message);
  });

  it('does not quietly stand beside the built-in one that it means', () => {
    expect(() => rules.extend({ causes: { 'minecraft:lava': {} } })).toThrow('declare it as "lava"');
  });
});

it.each([
  [{ message_id: 'lava' }, 'Did you mean "messageId"?'],
  [{ deathMessageType: 'fall_variant' }, 'Did you mean "fall_variants"?'],
  [{ effects: 'burnin' }, 'Did you mean "burning"?'],
])('refuses the Java damage type %j', (data, message) => {
  expect(() => java().extend({ causes: { zap: { data } } })).toThrow(message);
});

it('loads a pack’s misspelt tag, as the game does, with a warning', async () => {
  const files = { 'data/minecraft/tags/damage_type/is_fier.json': '{ "values": ["cactus"] }' };
  const pack = await loadSources([memorySource('slip', files)]);
  expect(pack.notes).toMatchObject([{ code: 'idle-tag', remedy: expect.stringContaining('is_fire.json') }]);
  expect(java().withPack(pack).causes.get('cactus').tags).toContain('is_fier');
});
