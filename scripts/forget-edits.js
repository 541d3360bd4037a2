// Shows that the history cannot be skipped. It takes each `edit()` and `own…()` out of a copy of the engine, one at a
// time, and expects the type check to fail, or else a test.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { copy, sourcesIn } from './broken-copy.js';

// What each call would be without the asking.
const PLAIN = {
  edit: '',
  ownState: '.state',
  ownEffects: '.effectList',
  ownInventory: '.bag',
  ownModifiers: '.keyed!',
  ownAbilities: '.abilityState',
  ownPets: '.petSet',
  ownAuras: '.auras',
};
const CALL = new RegExp(`\\.(${Object.keys(PLAIN).join('|')})\\((?:this\\.edit\\(\\))?\\)`, 'g');
const TESTS = ['vitest', 'run', '--project=unit', '--bail=1', 'src/engine/world', 'test/guarantees/rollback'];

const fails = (args) => spawnSync('npx', args, { cwd: copy, env: { ...process.env, NO_SHRINK: '1' } }).status !== 0;
writeFileSync(`${copy}/engine.json`, JSON.stringify({ extends: './tsconfig.json', include: ['src/engine'] }));
const TYPES = ['tsc', '-p', 'engine.json', '--noEmit'];
if (fails(TYPES) || fails(TESTS)) throw new Error('the checks fail with nothing taken out');

const counts = { types: 0, tests: 0, MISSED: 0 };
for (const file of sourcesIn('src/engine').filter((name) => !name.includes('.test.'))) {
  const sound = readFileSync(file, 'utf8');
  for (const { 0: call, 1: name, index } of sound.matchAll(CALL)) {
    writeFileSync(file, sound.slice(0, index) + PLAIN[name] + sound.slice(index + call.length));
    const by = fails(TYPES) ? 'types' : fails(TESTS) ? 'tests' : 'MISSED';
    counts[by]++;
    if (by !== 'types') console.log(`${relative(copy, file)}:${sound.slice(0, index).split('\n').length} ${by}`);
  }
  writeFileSync(file, sound);
}
console.log(counts);
if (counts.MISSED > 0) process.exitCode = 1;
