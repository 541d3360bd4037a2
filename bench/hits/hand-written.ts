import { script } from './workload.ts';

/** The event that a hand-written pipeline passes along its steps. */
export interface DamageEvent<Handle> {
  readonly target: Handle;
  readonly attacker: Handle;
  readonly cause: number;
  amount: number;
  cancelled: boolean;
}

export type PeerStep<Handle> = (event: DamageEvent<Handle>) => void;

/** The loop that the three ECS contenders share: steps in order, then health, then the listeners. */
export function handWritten<Handle>(
  handles: readonly Handle[],
  steps: readonly PeerStep<Handle>[],
  apply: PeerStep<Handle>,
) {
  let heard = 0;
  const listeners: PeerStep<Handle>[] = [
    (event) => {
      heard += event.amount;
    },
  ];

  function damage(target: Handle, attacker: Handle, cause: number, amount: number): DamageEvent<Handle> {
    const event = { target, attacker, cause, amount, cancelled: false };
    for (const step of steps) {
      step(event);
      if (event.cancelled) return event;
    }
    apply(event);
    for (const listener of listeners) listener(event);
    return event;
  }

  const { targets, attackers, causes, amounts } = script;
  return {
    heard: (): number => heard,
    play(from: number, to: number): void {
      for (let line = from; line < to; line++)
        damage(handles[targets[line]!]!, handles[attackers[line]!]!, causes[line]!, amounts[line]!);
    },
  };
}
