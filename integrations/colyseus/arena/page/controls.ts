import type { Controls } from '../fighter.ts';
import { find } from './dom.ts';

const held = new Set<string>();
let pointer = { x: innerWidth / 2, y: innerHeight / 2 };

addEventListener('keydown', ({ code }) => held.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());
addEventListener('pointermove', ({ x, y }) => {
  pointer = { x, y };
});

const down = (...codes: string[]): number => Number(codes.some((code) => held.has(code)));

export function readControls(): Controls {
  const me = (find('.fighter.me') ?? find('#ring')).getBoundingClientRect();
  return {
    x: down('KeyD', 'ArrowRight') - down('KeyA', 'ArrowLeft'),
    z: down('KeyS', 'ArrowDown') - down('KeyW', 'ArrowUp'),
    angle: Math.round(Math.atan2(pointer.y - me.y, pointer.x - me.x) * 50) / 50,
    blocking: down('ShiftLeft', 'ShiftRight') === 1,
  };
}
