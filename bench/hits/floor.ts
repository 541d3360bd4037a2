import { ARMORS, CAUSES, type Contender, checksumOf, ENTITIES, FIGHTERS, HEALTH, script } from './workload.ts';

/** One inlined loop over typed arrays: no steps, no event, no checks. */
export function contender(): Contender {
  const invulnerable = Uint8Array.from(FIGHTERS, (fighter) => Number(fighter.invulnerable));
  const blocking = Uint8Array.from(FIGHTERS, (fighter) => Number(fighter.blocking));
  const flat = Float32Array.from(FIGHTERS.flatMap((fighter) => ARMORS[fighter.armor]!.flat));
  const fraction = Float32Array.from(FIGHTERS.flatMap((fighter) => ARMORS[fighter.armor]!.fraction));
  const health = new Float64Array(ENTITIES).fill(HEALTH);
  const lastAttacker = new Int32Array(ENTITIES).fill(-1);
  const { targets, attackers, causes, amounts } = script;
  let heard = 0;
  return {
    play(from, to) {
      let sum = 0;
      for (let line = from; line < to; line++) {
        const target = targets[line]!;
        if (invulnerable[target]) continue;
        const at = target * CAUSES.length + causes[line]!;
        const amount = Math.max(0, amounts[line]! - flat[at]!) * (1 - fraction[at]!) * (blocking[target] ? 0.5 : 1);
        health[target]! -= amount;
        lastAttacker[target] = attackers[line]!;
        sum += amount;
      }
      heard += sum;
    },
    checksum: () => checksumOf(heard, (index) => [health[index]!, lastAttacker[index]!]),
  };
}
