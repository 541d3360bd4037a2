import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { basic, createWorld } from 'scathe';
import { hytale } from 'scathe/hytale';
import { java } from 'scathe/java';
import { lce } from 'scathe/lce';
import { parseScenario, prepareScenario, runScenario } from 'scathe/scenario';
import { describe, expect, it } from 'vitest';
import { throughJson } from '../engine-helpers.ts';
import { rules as rpg } from './fixtures/0.2.0/examples/rpg/rules.ts';
import { arrive, playOn, toldBy } from './play-on.js';

const RULE_SETS = { basic, hytale, lce, java, rpg: () => rpg };
const FORMATS = { '0.1.0': 1, '0.2.0': 2 };

const fixtures = Object.keys(FORMATS).flatMap((release) => {
  const folder = join(import.meta.dirname, 'fixtures', release);
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  return files.map((file) => [release, file.replace('.json', ''), (name) => readFileSync(join(folder, name), 'utf8')]);
});

// Each fixture holds what a release saved in mid-fight, and what that release then made of it. They never change.
// Today's rules may have more stats and state, so only what was there then is compared.
describe.each(fixtures)('what %s stored under %s', (release, name, read) => {
  const fixture = JSON.parse(read(`${name}.json`));
  const usual = RULE_SETS[name](fixture.options).extend(fixture.content ?? {});
  const { tickRate } = fixture.world.save;
  const rules = usual.settings.tickRate === tickRate ? usual : usual.withOptions({ tickRate });

  it('opens a world, which plays on as it did', () => {
    const { save, calls, played } = fixture.world;
    expect(save.format).toBe(FORMATS[release]);
    expect(playOn(createWorld({ rules, restore: save }), calls)).toMatchObject(played);
  });

  it("loses nothing when that world is saved in today's format", () => {
    const { save, calls, played } = fixture.world;
    const again = throughJson(createWorld({ rules, restore: save }).save());
    expect(playOn(createWorld({ rules, restore: again }), calls)).toMatchObject(played);
  });

  it('imports an entity, which plays on as it did', () => {
    const { save, calls, played } = fixture.entity;
    const { world, missing } = arrive(createWorld, rules, save);
    expect(missing).toEqual([]);
    expect(playOn(world, calls)).toMatchObject(played);
  });

  if (rules !== usual)
    it("plays the same at today's tick rate, with times within two of its ticks", () => {
      const { world, entity } = fixture;
      const near = (value) => {
        if (typeof value === 'number')
          return { asymmetricMatch: (other) => Math.abs(other - value) < 2.01 / usual.settings.tickRate };
        if (typeof value !== 'object' || value === null) return value;
        return Array.isArray(value)
          ? value.map(near)
          : Object.fromEntries(Object.entries(value).map(([key, part]) => [key, near(part)]));
      };
      const inSeconds = (played, rate) => ({
        ...played,
        events: played.events.map((text) => JSON.parse(text)).map(([tick, ...rest]) => [tick / rate, ...rest]),
      });
      const plays = [
        [playOn(createWorld({ rules: usual, restore: world.save }), world.calls), world.played],
        [playOn(arrive(createWorld, usual, entity.save).world, entity.calls), entity.played],
      ];
      for (const [now, then] of plays) {
        expect(inSeconds(now, usual.settings.tickRate)).toMatchObject(near(inSeconds(then, tickRate)));
        expect(now.roll).toBe(then.roll);
      }
    });

  if (fixture.recorded === undefined) return;

  it('plays a recording whole', async () => {
    const importModule = async () => ({ rules });
    const report = runScenario(await prepareScenario(parseScenario(read(`${name}.yaml`)), { importModule }));
    expect(report.failures).toEqual([]);
    expect(toldBy(report)).toEqual(fixture.recorded);
  });
});
