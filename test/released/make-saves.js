// Makes the saves of a release, once: node test/released/make-saves.js RELEASE FOLDER, with that release built in FOLDER.
// Each fight in fixtures/RELEASE/fights.js has lists of calls: `before` the save, `after` it, and for Ada `alone` in
// another world. One with `recordAs`, which says how a file names its rules, is recorded too.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { arrive, playOn, toldBy } from './play-on.js';

const [release, folder] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(resolve(folder, path)).href);
const write = (file, text) => writeFileSync(new URL(`fixtures/${release}/${file}`, import.meta.url), text);
const copy = (value) => JSON.parse(JSON.stringify(value));

const { createWorld } = await load('dist/index.js');
const { parseScenario, prepareScenario, recordWorld, runScenario } = await load('dist/scenario/index.js');
const { FIGHTS } = await import(`./fixtures/${release}/fights.js`);

async function rulesOf(name, { options, content = {} }) {
  if (name === 'rpg') return (await load('examples/rpg/rules.js')).rules;
  return (await load(`dist/rules/${name}/index.js`))[name](options).extend(content);
}

async function record(name, world, { after, recordAs }) {
  const recording = recordWorld(world, recordAs);
  for (const [method, ...args] of after) world[method](...args);
  const text = recording.toYaml();
  write(`${name}.yaml`, text);
  const importModule = async () => ({ rules: world.rules });
  return toldBy(runScenario(await prepareScenario(parseScenario(text), { importModule })));
}

for (const [name, fight] of Object.entries(FIGHTS)) {
  const { options, content, before, after, alone, recordAs } = fight;
  const rules = await rulesOf(name, fight);
  const world = createWorld({ rules, seed: 5 });
  for (const [method, ...args] of before) world[method](...args);
  const [save, exported] = [copy(world.save()), copy(world.exportEntity('ada'))];
  const fixture = {
    options,
    content,
    world: { save, calls: after, played: playOn(createWorld({ rules, restore: save }), after) },
    entity: { save: exported, calls: alone, played: playOn(arrive(createWorld, rules, exported).world, alone) },
    recorded: recordAs && (await record(name, world, fight)),
  };
  write(`${name}.json`, `${JSON.stringify(fixture)}\n`);
}
