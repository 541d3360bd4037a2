import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createWorld } from 'scathe';
import { hytale } from 'scathe/hytale';
import { loadPacks } from 'scathe/packs';
import { parseScenario, prepareScenario, runScenario } from 'scathe/scenario';
import { liveBytes, median, type Sample } from '../sample.ts';

/** The median time of `work` in nanoseconds, and the memory that its result holds. */
async function timeAndMemory(work: () => Promise<unknown> | unknown): Promise<Sample> {
  const times: number[] = [];
  // Every result is kept, so that none is freed between two readings.
  const held: unknown[] = [];
  let memory = 0;
  for (let round = 0; round < 5; round++) {
    const before = liveBytes();
    const start = performance.now();
    held.push(await work());
    times.push((performance.now() - start) * 1e6);
    memory = liveBytes() - before;
  }
  return { value: median(times), memory, checksum: held.length };
}

/** Each spawns, is hit and burns for three seconds. */
export function entities(count: number): Promise<Sample> {
  return timeAndMemory(() => {
    const world = createWorld();
    for (let index = 0; index < count; index++) {
      const entity = world.spawn();
      world.damage(entity, { amount: 5 });
      world.addEffect(entity, 'burn');
    }
    world.advance(3);
    return world;
  });
}

export async function packFiles(count: number): Promise<Sample> {
  const root = mkdtempSync(join(tmpdir(), 'scathe-bench-'));
  const items = join(root, 'Server/Item/Items');
  try {
    mkdirSync(items, { recursive: true });
    writeFileSync(join(root, 'manifest.json'), JSON.stringify({ Group: 'Bench', Name: 'Bench' }));
    for (let index = 0; index < count; index++) {
      const Armor = {
        ArmorSlot: 'Head',
        DamageResistance: { Physical: [{ Amount: index / count, CalculationType: 'Percent' }] },
      };
      const item = { Parent: index === 0 ? undefined : 'Hat_0', MaxDurability: 100, Armor };
      writeFileSync(join(items, `Hat_${index}.json`), JSON.stringify(item, null, 2));
    }
    return await timeAndMemory(async () => hytale().withPack(await loadPacks([root])));
  } finally {
    rmSync(root, { recursive: true });
  }
}

export function scriptLines(count: number): Promise<Sample> {
  const lines = ['damage: { target: ada, amount: 5, attacker: bo }', 'heal: { target: ada, amount: 5 }', 'wait: 0.05'];
  const script = Array.from({ length: count }, (_, index) => `  - ${lines[index % lines.length]}\n`).join('');
  const text = `entities: { ada: {}, bo: {} }\nscript:\n${script}`;
  return timeAndMemory(async () => runScenario(await prepareScenario(parseScenario(text))));
}
