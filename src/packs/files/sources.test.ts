import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { checkPacks, checkSources, loadPacks, loadSources, memorySource, packLimits, zipSource } from 'scathe/packs';
import { afterAll, describe, expect, it } from 'vitest';

const scratch = mkdtempSync(join(tmpdir(), 'scathe-packs-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const FROST = 'Server/Entity/Damage/Frost.json';
const zip = (files, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])), { level });
function folder(files) {
  const root = mkdtempSync(join(scratch, 'pack-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}
// Frost has no death text, so each copy of it that is read gives one finding.
const filesFound = (report) => report.findings.map(({ file }) => file);
const check = (files) => checkSources([memorySource('p', files)]);
const load = (content) => loadSources([memorySource('p', { [FROST]: content })]);

describe('finding the pack', () => {
  it.each([
    ['at the root', FROST, {}],
    ['in a wrapping folder', `Mod-main/${FROST}`, {}],
    [
      'beside macOS litter',
      `Mod/${FROST}`,
      { [`__MACOSX/Mod/${FROST}`]: '\0', 'Mod/Server/Entity/Damage/._Frost.json': '\0' },
    ],
    [
      'in a repository, without its build output',
      `src/main/resources/${FROST}`,
      { [`build/resources/main/${FROST}`]: '{}' },
    ],
    ['without test data', `Mod/src/main/resources/${FROST}`, { [`Mod/src/test/resources/${FROST}`]: '{' }],
    ['beside patches and backups', FROST, { [`${FROST}.patch`]: '{', 'manifest.json.bak': '{' }],
    ["under the specification's folder name", 'Server/Entity/DamageCauses/Frost.json', {}],
  ])('%s', async (_, path, others) => {
    const files = { [path]: '{}', ...others };
    const root = folder(files);
    expect(filesFound(await checkPacks(root))).toEqual([`${root}/${path}`]);
    expect(filesFound(await checkSources([await zipSource('m.jar', new Blob([zip(files)]))]))).toEqual([
      `m.jar/${path}`,
    ]);
  });

  it('reads a zip with backslashes from disk', async () => {
    const root = folder({ 'mod.zip': zip({ [`/${FROST}`.replaceAll('/', '\\')]: '{}' }) });
    expect(filesFound(await checkPacks(`${root}/mod.zip`))).toEqual([`${root}/mod.zip/${FROST}`]);
  });

  it('reads files that a browser was handed', async () => {
    expect(filesFound(await check({ [`/Mod/${FROST}`]: new Blob(['{}']) }))).toEqual([`p/Mod/${FROST}`]);
  });

  it('tells the games apart, and loads only one at a time', async () => {
    const files = { [`a/${FROST}`]: '{}', 'b/pack.mcmeta': '{"pack":{"pack_format":48,"description":""}}' };
    expect((await check(files)).packs).toEqual([
      { name: 'p/a', game: 'hytale' },
      { name: 'p/b', game: 'java' },
    ]);
    await expect(loadSources([memorySource('p', files)])).rejects.toThrow(
      'p/b  is a Minecraft pack, but p/a is for Hytale.',
    );
  });

  it('follows links, and survives loops', async () => {
    const root = folder({ 'manifest.json': '{}' });
    symlinkSync(join(folder({ [FROST]: '{}' }), 'Server'), join(root, 'Server'));
    symlinkSync(root, join(root, 'Server/Entity/again'));
    symlinkSync('..', join(root, 'up'));
    symlinkSync('self', join(root, 'self'));
    expect(filesFound(await checkPacks(root))).toEqual([`${root}/${FROST}`]);
  });

  it('reads only the entries that it needs', async () => {
    const archive = new Blob([zip({ 'Common/art.png': 'x'.repeat(8_000_000), [FROST]: '{}' }, 0)]);
    let bytesRead = 0;
    const slice = archive.slice.bind(archive);
    archive.slice = (...range) => {
      bytesRead += slice(...range).size;
      return slice(...range);
    };
    archive.arrayBuffer = archive.stream = () => expect.unreachable();
    expect(filesFound(await checkSources([await zipSource('a.zip', archive)]))).toEqual([`a.zip/${FROST}`]);
    expect(bytesRead).toBeGreaterThan(0);
    expect(bytesRead).toBeLessThan(200_000);
  });
});

describe('bad input', () => {
  it('names what is no pack', async () => {
    const root = folder({ 'notes.txt': 'hello', 'cut.zip': zip({ [FROST]: '{}' }).slice(0, 60) });
    await expect(loadPacks(`${root}/nowhere`)).rejects.toThrow('nowhere  no such file or folder.');
    await expect(loadPacks(root)).rejects.toThrow('holds no pack.');
    await expect(loadPacks(`${root}/notes.txt`)).rejects.toThrow('is not a zip or jar that can be read');
    await expect(loadPacks(`${root}/cut.zip`)).rejects.toThrow('is not a zip or jar that can be read');
  });

  it('notices a damaged entry', async () => {
    const bytes = Buffer.from(zip({ [FROST]: '{"AnimationId":"Hurt"}' }, 0));
    bytes.write('Hart', bytes.indexOf('Hurt'));
    await expect(loadSources([await zipSource('a.zip', new Blob([bytes]))])).rejects.toThrow(
      `a.zip/${FROST}  cannot be read`,
    );
  });

  it.each([
    ['{\n  "StaminaLoss": true,\n}', ':2:22  JSON allows no comma after the last entry.'],
    ['{\r\n  "A": 1\r\n  "B": 2\r\n}', ':3:3  a comma is missing before this.'],
    ['\ufeff{"Max": NaN}', ':1:9  Max: "NaN" is not valid JSON.'],
    ['{ // why\n}', ':1:3  JSON has no comments.'],
    ['{"A": {', ':1:8  an object is never closed.'],
    ['[]', ':1:1  expected an object.'],
    ['', ':1:1  is empty.'],
    ['```json\n{}\n```', ':1:1  is inside a Markdown fence.'],
    [Buffer.from('\ufeff{}', 'utf16le'), '  is not UTF-8 text.'],
  ])('locates the fault in %j', async (content, message) => {
    await expect(load(content)).rejects.toThrow(`p/${FROST}${message}`);
  });

  it('reports every broken file in one run', async () => {
    const report = await check({ 'Server/Entity/Stats/A.json': '{', 'Server/Entity/Stats/B.json': '}' });
    expect(report.findings.map(({ code }) => code)).toEqual(['syntax', 'syntax']);
  });

  it('keeps terminal codes out of messages', async () => {
    const source = memorySource('p', { 'Server/Entity/Stats/\u001b[2JA\n.json': '{"Max": "\\u001b[31m"}' });
    const error = await loadSources([source]).catch((thrown) => thrown);
    expect(error.message).toMatch(/^p\/Server\/Entity\/Stats\/A \.json:1:9 {2}Max: expected a number/);
    expect(error.message).not.toContain('\u001b');
  });
});

describe('limits', () => {
  it('refuses deep nesting', async () => {
    await expect(load('['.repeat(100_000))).rejects.toThrow('nests more than 200 levels deep');
  });

  it('refuses a large file without reading it', async () => {
    const source = {
      name: 'p',
      paths: [FROST],
      size: () => packLimits.fileBytes + 1,
      read: () => expect.unreachable(),
    };
    await expect(loadSources([source])).rejects.toThrow('is larger than 16 MiB');
  });

  it('refuses a large total by what the directory declares, before anything is unpacked', async () => {
    const paths = Array.from(
      { length: 36 },
      (_, index) => `Server/Entity/${index % 2 ? 'Damage' : 'Stats'}/C${index}.json`,
    );
    const bytes = Buffer.from(zip(Object.fromEntries(paths.map((path) => [path, '{}']))));
    for (let at = bytes.indexOf('PK\x01\x02'); at >= 0; at = bytes.indexOf('PK\x01\x02', at + 1)) {
      bytes.writeUInt32LE(15 * 2 ** 20, at + 24);
    }
    const source = { ...(await zipSource('a.zip', new Blob([bytes]))), read: () => expect.unreachable() };
    await expect(loadSources([source])).rejects.toThrow('unpacks to more than 512 MiB');
  });

  it('refuses an entry that understates its size', async () => {
    const bytes = Buffer.from(zip({ [FROST]: `{}${' '.repeat(1_000_000)}` }));
    bytes.writeUInt32LE(2, 22);
    bytes.writeUInt32LE(2, bytes.lastIndexOf('PK\x01\x02') + 24);
    await expect(loadSources([await zipSource('a.zip', new Blob([bytes]))])).rejects.toThrow('cannot be read');
  });

  it('refuses folders 65 deep, on disk and in a zip', async () => {
    const nested = (depth) => ({ [FROST]: '{}', [`${'a/'.repeat(depth)}x`]: '' });
    for (const place of [folder, (files) => `${folder({ 'p.zip': zip(files) })}/p.zip`]) {
      await expect(loadPacks(place(nested(64)))).resolves.toBeDefined();
      await expect(loadPacks(place(nested(65)))).rejects.toThrow('more than 64 deep');
    }
  });
});
