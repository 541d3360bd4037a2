import { checkSources, loadSources, memorySource } from 'scathe/packs';
import { expect, it } from 'vitest';

const MCMETA = { 'pack.mcmeta': '{"pack":{"pack_format":94,"description":""}}' };
const ZAP = { 'data/m/damage_type/zap.json': '{"message_id":"generic","exhaustion":0,"scaling":"never"}' };
const load = (files) => loadSources([memorySource('p', files)]);
const found = async (files) =>
  (await checkSources([memorySource('p', files)])).findings.map(
    ({ severity, code, file }) => `${severity} ${code} ${file}`,
  );

it('counts what is played, and names the data files that are not', async () => {
  const { coverage } = await load({
    'Server/Entity/Damage/Frost.json': '{}',
    'Server/Drops/A.json': '{}',
    'Server/Drops/Deep/B.json': '{}',
    'Common/Icons/A.png': '',
  });
  expect(coverage).toEqual({
    played: [{ kind: 'cause', count: 1 }],
    leftOut: [
      {
        kind: 'Drops file',
        count: 2,
        reason: 'not modelled',
        names: ['Server/Drops/A.json', 'Server/Drops/Deep/B.json'],
      },
    ],
  });
});

it("does not count or check the game's own assets", async () => {
  const game = memorySource('Assets.zip', { 'Server/Entity/Damage/Fire.json': '{}', 'Server/Drops/A.json': '{' });
  expect(await checkSources([game, memorySource('mod', { 'manifest.json': '{"Name":"p"}' })])).toMatchObject({
    findings: [],
    coverage: { played: [], leftOut: [] },
  });
});

it.each([
  [{ 'manifest.json': '{"Name":"p"}' }, 'Server/Drops/C.json'],
  [{}, 'Server/NPC/Roles/B.json'],
  [{}, 'Server/Projectiles/A.json'],
  [MCMETA, 'data/m/worldgen/biome/a.json'],
  [ZAP, 'pack.mcmeta'],
])('a check fails on any data file that is not JSON, and a load goes on: %j, %s', async (others, path) => {
  const files = { ...others, [path]: '{"a": ' };
  expect(await found(files)).toContain(`error syntax p/${path}`);
  await expect(load(files)).resolves.toBeDefined();
});

it("raises no alarm at a mod's templates and comments", async () => {
  const files = { 'pack.mcmeta': `{"pack":{"pack_format":$\{format}}}`, 'data/m/powers/a.json': '{ // why\n}' };
  expect(await found(files)).toEqual([]);
});

it.each([
  [{ 'manifest.json': '{"Name":"p"}' }, 'Server/Item/Items/Axe.json.txt', '".txt"'],
  [MCMETA, 'data/minecraft/Tags/damage_type/bypasses_armor.json', '"data/minecraft/Tags"'],
  [MCMETA, 'Data/m/damage_type/zap.json', '"Data"'],
])('warns of a name that makes the game skip a file: %j, %s', async (others, path, named) => {
  const { notes } = await load({ ...others, [path]: '{}' });
  expect(notes).toMatchObject([{ severity: 'warning', file: `p/${path}`, message: expect.stringContaining(named) }]);
});

it('a broken translation is a warning to a load, and an error to a check', async () => {
  const files = { ...ZAP, 'assets/m/lang/fi_fi.json': '{"a": "b",}' };
  const { notes, coverage } = await load(files);
  expect(notes).toMatchObject([{ severity: 'warning', code: 'syntax' }]);
  expect(coverage.leftOut).toMatchObject([{ kind: 'lang file', count: 1, reason: 'broken' }]);
  expect(await found(files)).toContain('error syntax p/assets/m/lang/fi_fi.json');
});

it.each([
  ['{"format_version":2,"header":{"name":"x"},"modules":[]}', 'Bedrock Edition'],
  ['{"name":"My app","start_url":"/"}', "none of Hytale's Group, Name and Main"],
])('says why %s is no pack', async (manifest, why) => {
  await expect(found({ 'manifest.json': manifest })).rejects.toThrow(why);
});
