import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sharedPath } from '../../test/shared.ts';
import { openSource } from '../packs/files/node-source.ts';
import { checkSources, loadSources } from '../packs/load.ts';
import { copyPacks, sourcesIn } from './lab-snapshot.ts';

it.each(['hytale', 'java'])(
  'serves enough of each real %s pack for the page to find what a check finds',
  async (game) => {
    const folder = sharedPath(`packs/${game}`);
    const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? entry.name : [],
    );
    expect(names).not.toEqual([]);
    for (const name of names) {
      const whole = await checkSources([{ ...(await openSource(join(folder, name))), name }]);
      const served = await checkSources(sourcesIn(await copyPacks([join(folder, name)])));
      expect(served.findings).toEqual(whole.findings);
    }
  },
);

it.each(['packs/hytale', 'packs/java', 'content-packs/hytale', 'content-packs/java'])(
  'publishes enough of each of %s for the page to play the same',
  async (game) => {
    const folders = readdirSync(sharedPath(game), { withFileTypes: true }).filter((entry) => entry.isDirectory());
    expect(folders).not.toEqual([]);
    const played = (sources) =>
      loadSources(sources).then(
        ({ notes, coverage, ...pack }) => JSON.stringify(pack),
        ({ problems }) => problems.map(({ file, line }) => `${file}:${line}`).join(),
      );
    for (const { name } of folders) {
      const folder = sharedPath(`${game}/${name}`);
      const whole = await played([{ ...(await openSource(folder)), name }]);
      expect((await played(sourcesIn(await copyPacks([folder], true)))) === whole, name).toBe(true);
    }
  },
);
