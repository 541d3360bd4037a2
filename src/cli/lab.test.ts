import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startLab } from './fixtures/lab.ts';
import { scathe } from './fixtures/scathe.ts';

const root = mkdtempSync(join(tmpdir(), 'scathe-lab-'));
const CAUSE = 'Server/Entity/Damage/Frost.json';
const PATIENCE = { timeout: 60_000 };
afterAll(() => rmSync(root, { recursive: true }));

function writePack(name) {
  const pack = join(root, name);
  mkdirSync(join(pack, 'Server/Entity/Damage'), { recursive: true });
  writeFileSync(join(pack, CAUSE), '{ "Inherits": "Elemental" }');
  return pack;
}

/** `fetch` would tidy the path and set the Host itself. */
function ask(url, path, options = {}) {
  return new Promise((resolve, reject) => {
    const answered = async (response) => resolve({ status: response.statusCode, body: await text(response) });
    request(url, { path, ...options }, answered)
      .on('error', reject)
      .end();
  });
}

const indexOf = async ({ url }) => (await fetch(`${url}packs.json`)).json();

async function servedFiles(lab) {
  const [pack] = (await indexOf(lab)).packs;
  if (pack === undefined) return {};
  const files = await (await fetch(lab.url + pack.file)).json();
  return Object.fromEntries(Object.entries(files).map(([path, base64]) => [path, atob(base64)]));
}

describe('the server', () => {
  let lab: Awaited<ReturnType<typeof startLab>>;
  beforeAll(async () => {
    const pack = writePack('frost');
    writeFileSync(join(root, 'outside.json'), '{ "Inherits": "PRIVATE" }');
    for (const file of ['.env', 'notes.txt', 'deploy.json']) writeFileSync(join(pack, file), 'PRIVATE');
    symlinkSync(join(root, 'outside.json'), join(pack, 'Server/Entity/Damage/Linked.json'));
    lab = await startLab(pack);
  });
  afterAll(() => lab.stop());

  it('serves the page under a policy with no inline or foreign code', async () => {
    const response = await fetch(lab.url);
    expect(await response.text()).toContain('<title>scathe lab</title>');
    const policy = response.headers.get('content-security-policy');
    expect(policy).toContain("default-src 'none'; script-src 'self';");
    expect(policy).toContain("frame-ancestors 'none'");
    expect(policy).not.toMatch(/unsafe|\*|data:/);
  });

  it('serves what the loader reads, and nothing else of the folder or through a link', async () => {
    const files = await servedFiles(lab);
    expect(files[CAUSE]).toBe('{ "Inherits": "Elemental" }');
    expect(JSON.stringify(files)).not.toMatch(/PRIVATE|deploy|notes|\.env/);
    const index = await indexOf(lab);
    expect(index.problems).toMatchObject([{ file: 'frost/Server/Entity/Damage/Linked.json' }]);
    expect(JSON.stringify(index)).not.toContain(root);
  });

  it.each([
    '/../cli/main.js',
    '/%2e%2e/cli/main.js',
    '/assets/../../index.js',
    '/packs/../deploy.json',
    `/${CAUSE}`,
    '/%',
    '/constructor',
    '/__proto__',
  ])('has nothing at %s', async (path) =>
    expect(await ask(lab.url, path)).toEqual({ status: 404, body: 'Not found.\n' }),
  );

  it('answers only to its own names, and only to reads', async () => {
    const statusFor = async (host) => (await ask(lab.url, '/packs.json', { headers: { host } })).status;
    expect(await statusFor(`localhost:${new URL(lab.url).port}`)).toBe(200);
    expect(await statusFor('example.test')).toBe(403);
    expect(await statusFor('localhost.example.test')).toBe(403);
    expect((await ask(lab.url, '/packs.json', { method: 'POST' })).status).toBe(405);
  });

  it('says when the port is taken', () => {
    const { port } = new URL(lab.url);
    expect(scathe(['lab', '--port', port])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`port ${port} is in use`),
    });
  });
});

it('follows a save by rename, and a pack that is built again, while the other stays', async () => {
  const pack = writePack('build/resources/rebuilt');
  const lab = await startLab(pack, writePack('untouched'));
  onTestFinished(lab.stop);
  const names = async () => (await indexOf(lab)).packs.map(({ name }) => name);
  async function save() {
    writeFileSync(join(root, 'draft'), '{ "Inherits": "Physical" }');
    renameSync(join(root, 'draft'), join(pack, CAUSE));
    await expect.poll(async () => (await servedFiles(lab))[CAUSE], PATIENCE).toContain('Physical');
  }
  await save();
  for (const isSlow of [true, false]) {
    rmSync(join(root, 'build'), { recursive: true });
    if (isSlow) {
      await expect
        .poll(async () => (await indexOf(lab)).problems[0]?.message, PATIENCE)
        .toBe('no such file or folder.');
      expect(await names()).toEqual(['untouched']);
    }
    writePack('build/resources/rebuilt');
    await expect.poll(names, PATIENCE).toEqual(['rebuilt', 'untouched']);
    await expect.poll(async () => (await servedFiles(lab))[CAUSE], PATIENCE).toContain('Elemental');
    await save();
  }
});

it('refuses a path that is no pack', () => {
  expect(scathe(['lab', join(root, 'absent')])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('no such file'),
  });
});

describe('--module', () => {
  it('refuses a file that is not there, and leaves nothing running', () => {
    const { status, stderr } = scathe(['lab', '--port', '0', '--module', join(root, 'absent.ts')]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('no such file')]);
  });

  it.each([
    ["import { basci } from 'scathe';\nbasci();", /own\.ts:1:10 .*No matching export .*"basci"/],
    ["\nimport 'node:fs';", /own\.ts:2:8 .*none of Node's modules/],
    ["import 'scathe/packs';", /name packs on the command line/],
  ])('writes nothing for %j', (code, message) => {
    writeFileSync(join(root, 'own.ts'), code);
    const site = join(root, 'unwritten');
    expect(scathe(['lab', '--module', join(root, 'own.ts'), '--out', site])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect(existsSync(site)).toBe(false);
  });

  it('publishes the code without running it or saying where it lay, and takes it away again', () => {
    const site = join(root, 'game-site');
    const own = () => readdirSync(site).filter((name) => name.startsWith('own-rules'));
    writeFileSync(join(root, 'game.js'), "// PRIVATE\nthrow new Error('it ran');");
    expect(scathe(['lab', '--module', join(root, 'game.js'), '--out', site]).status).toBe(0);
    const published = [...own(), 'packs.json'].map((name) => readFileSync(join(site, name), 'utf8')).join();
    expect(published).toContain('it ran');
    expect(published).not.toMatch(/PRIVATE|scathe-lab-/);
    expect(scathe(['lab', '--out', site]).status).toBe(0);
    expect(own()).toEqual([]);
  });
});

describe('--out', () => {
  it('writes the page with its packs, and takes a pack away again', () => {
    const site = join(root, 'site');
    expect(scathe(['lab', writePack('hosted'), '--out', site])).toMatchObject({ status: 0, stderr: '' });
    expect(JSON.parse(readFileSync(join(site, 'packs.json'), 'utf8'))).toMatchObject({
      live: false,
      packs: [{ name: 'hosted' }],
    });
    expect(readFileSync(join(site, 'index.html'), 'utf8')).toContain('Content-Security-Policy');
    expect(existsSync(join(site, 'packs/0.json'))).toBe(true);
    expect(scathe(['lab', '--out', site]).status).toBe(0);
    expect(existsSync(join(site, 'packs/0.json'))).toBe(false);
  });

  it('refuses a file in plain words', () => {
    const file = join(root, 'taken.html');
    writeFileSync(file, 'mine');
    expect(scathe(['lab', '--out', file])).toMatchObject({ status: 2, stderr: expect.stringContaining('is a file') });
    expect(readFileSync(file, 'utf8')).toBe('mine');
  });

  it('warns of errors, and names no file that is not played', () => {
    const [pack, site] = [writePack('faulty'), join(root, 'faulty-site')];
    writeFileSync(join(pack, CAUSE), '{ "Inherits": }');
    for (const file of ['deploy.json', 'Server/Drafts/Secret_Boss.json', 'Server/Entity/Effect/Chill.json']) {
      mkdirSync(dirname(join(pack, file)), { recursive: true });
      writeFileSync(join(pack, file), '{}');
    }
    expect(scathe(['lab', pack, '--out', site])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('1 error in the packs'),
    });
    const published = Object.keys(JSON.parse(readFileSync(join(site, 'packs/0.json'), 'utf8')));
    expect(published).toEqual([CAUSE]);
  });

  it.each([
    ['examples/packs/stormcaller', ['Server/Drops/A.json', 'Server/Item/Items/A.json'], []],
    ['examples/java/armory', ['data/a/advancement/a.json', 'assets/a/lang/de_de.json'], ['data/a/recipe/a.json']],
  ])('publishes nothing of a file that is broken or not played, in %s', (example, broken, unplayed) => {
    const pack = join(root, `secret-${basename(example)}`);
    cpSync(example, pack, { recursive: true });
    for (const file of [...broken, ...unplayed]) {
      mkdirSync(dirname(join(pack, file)), { recursive: true });
      writeFileSync(join(pack, file), broken.includes(file) ? '{\n "token": PRIVATE }' : '{ "token": "PRIVATE" }');
    }
    expect(scathe(['lab', pack, '--out', `${pack}-site`]).stderr).toContain('will show 1 error');
    const published = (file) => readFileSync(join(`${pack}-site`, file), 'utf8');
    const files = Object.values(JSON.parse(published('packs/0.json'))).map(atob);
    expect(files.length).toBeGreaterThan(3);
    expect([...files, published('packs.json')].join()).not.toContain('PRIVATE');
  });

  it("leaves someone's own folder alone", () => {
    const own = join(root, 'own');
    mkdirSync(own);
    writeFileSync(join(own, 'index.html'), 'mine');
    expect(scathe(['lab', '--out', own])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('holds other files'),
    });
    expect(readdirSync(own)).toEqual(['index.html']);
    expect(readFileSync(join(own, 'index.html'), 'utf8')).toBe('mine');
  });
});
