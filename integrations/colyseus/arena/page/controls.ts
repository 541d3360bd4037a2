import type { Controls } from '../fighter.ts';
import { ABILITIES, type AbilityId } from '../rules.ts';
import type { ArenaState } from '../state.ts';
import { find } from './dom.ts';
import { touch } from './touch.ts';

/** A thumb does not aim, so its fighter faces the nearest foe within this many units. */
const LOCK_ON = 4;

/** As seen from the player. */
type Foe = { id: string; x: number; z: number; distance: number };

const held = new Set<string>();
let pointer = { x: innerWidth / 2, y: innerHeight / 2 };
let press = (_: AbilityId): unknown => undefined;

addEventListener('keydown', ({ code, repeat }) => {
  held.add(code);
  const ability = ABILITIES[Number(/^Digit([1-4])$/.exec(code)?.[1])];
  if (ability && !repeat) press(ability);
});
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());
addEventListener('contextmenu', (event) => find('#gate').hidden && event.preventDefault());
addEventListener('pointermove', ({ x, y }) => {
  pointer = { x, y };
});
addEventListener('pointerdown', ({ button, pointerType, target }) => {
  const inTheOpen = pointerType === 'mouse' && !(target as Element).closest('a, button, .card, #help');
  const ability = inTheOpen ? 'strike' : (target as Element).closest<HTMLElement>('.ability')?.id;
  if (button === 0 && ability) press(ability as AbilityId);
});

export function onPress(listener: typeof press): void {
  press = listener;
}

const down = (...codes: string[]): number => Number(codes.some((code) => held.has(code)));

export function readControls(state: ArenaState, me: string): Controls {
  const x = down('KeyD', 'ArrowRight') - down('KeyA', 'ArrowLeft') || touch.x;
  const z = down('KeyS', 'ArrowDown') - down('KeyW', 'ArrowUp') || touch.z;
  const foe = chooseFoe(state, me);
  const way = foe !== undefined && foe.distance < LOCK_ON ? foe : { x, z };
  const kept = state.poses.get(me)?.angle ?? 0;
  const thumbed = way.x || way.z ? Math.atan2(way.z, way.x) : Math.atan2(Math.sin(kept), Math.cos(kept));
  const angle = touch.inUse ? thumbed : aim();
  return {
    x,
    z,
    angle: Math.round(angle * 50) / 50,
    blocking: touch.blocking || down('ShiftLeft', 'ShiftRight') === 1,
  };
}

function aim(): number {
  const me = (find('.fighter.me') ?? find('#ring')).getBoundingClientRect();
  return Math.atan2(pointer.y - me.y, pointer.x - me.x);
}

/** The nearest to a thumb's fighter, or the one most nearly in line with the mouse. */
export function chooseFoe({ entities, poses }: ArenaState, me: string): Foe | undefined {
  const mine = poses.get(me) ?? { x: 0, z: 0 };
  const angle = touch.inUse ? 0 : aim();
  const miss = ({ x, z, distance }: Foe): number => (touch.inUse ? distance : -Math.cos(Math.atan2(z, x) - angle));
  return [...poses]
    .filter(([id]) => id !== me && entities.get(id)?.alive)
    .map(([id, { x, z }]) => ({ id, x: x - mine.x, z: z - mine.z, distance: Math.hypot(x - mine.x, z - mine.z) }))
    .sort((a, b) => miss(a) - miss(b))[0];
}
