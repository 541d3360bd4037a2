import type { HitNotice } from 'scathe-colyseus';
import type { ArenaState } from '../state.ts';
import { element, find, setVariables } from './dom.ts';

const ring = find('#ring');
const figures = new Map<string, HTMLElement>();

export function drawFighters({ entities, poses }: ArenaState, me: string): void {
  for (const [id, figure] of figures) {
    if (entities.has(id)) continue;
    figure.remove();
    figures.delete(id);
  }
  for (const [id, { kind, name, alive, session, stats, effects }] of entities) {
    const pose = poses.get(id);
    const health = stats.get('health');
    if (pose === undefined || health === undefined) continue;
    const figure = figures.get(id) ?? addFigure(id, name, pose.swings);
    const away = kind === 'player' && session === '';
    const looks = {
      bot: kind === 'bot',
      me: id === me,
      away,
      dead: !alive,
      blocking: pose.blocking,
      burning: effects.has('burn'),
    };
    for (const [look, on] of Object.entries(looks)) figure.classList.toggle(look, on);
    setVariables(figure, { x: pose.x, z: pose.z, angle: pose.angle, fill: health.value / health.max });
    if (figure.dataset.swings === String(pose.swings)) continue;
    figure.dataset.swings = String(pose.swings);
    find('.weapon', figure).animate({ rotate: ['60deg', '-60deg', '35deg'], offset: [0, 0.35] }, 320);
  }
}

function addFigure(id: string, name: string, swings: number): HTMLElement {
  const figure = find('.fighter', find<HTMLTemplateElement>('#fighter').content).cloneNode(true) as HTMLElement;
  find('.name', figure).textContent = name;
  figure.dataset.swings = String(swings);
  figures.set(id, ring.appendChild(figure));
  return figure;
}

export function showNumber({ poses }: ArenaState, { target, cause, dealt, marks }: HitNotice): void {
  const pose = poses.get(target);
  // A hidden page runs no animations, so its numbers would pile up.
  if (pose === undefined || document.hidden) return;
  const text = `${Math.ceil(dealt)}${marks.blocked ? ' blocked' : marks.crit ? '!' : ''}`;
  const number = element('span', text, ['number', cause, ...Object.keys(marks)].join(' '));
  setVariables(number, { x: pose.x, z: pose.z });
  ring.appendChild(number).onanimationend = () => number.remove();
}
