import type { Entity } from 'scathe';
import type { DeathNotice, KillNotice } from 'scathe-colyseus';
import type { ArenaRules } from '../rules.ts';
import type { ArenaState } from '../state.ts';
import { element, find, setText, setVariables } from './dom.ts';
import { describe } from './numbers.ts';

export function showLost(lost: boolean): void {
  find('#lost').hidden = !lost;
}

export function clearHud(): void {
  for (const part of ['#bars', '#death', '#lost']) find(part).hidden = true;
  find('#feed').replaceChildren();
}

export function drawBars({ entities, poses }: ArenaState, me: Entity<ArenaRules>): void {
  const pose = poses.get(me.id);
  if (pose === undefined) return;
  for (const id of ['health', 'stamina'] as const) {
    const shield = id === 'health' ? absorbOf(me) : 0;
    setText(find(`#${id}`), `${me.value(id)} ${id}${shield > 0 ? ` + ${shield}` : ''}`);
    setVariables(find(`#${id}`), { fill: me.value(id) / me.max(id) });
  }
  setText(find('#coins'), `${pose.coins ?? 0} ${pose.coins === 1 ? 'coin' : 'coins'}`);
  const status = { Stunned: me.stacks('stun') > 0, Protected: pose.protected, 'Guard broken': pose.spent };
  setText(find('#status'), Object.entries(status).find(([, on]) => on)?.[0] ?? '');
  find('#bars').hidden = false;
  if (entities.get(me.id)?.alive) find('#death').hidden = true;
}

const absorbOf = ({ effects }: Entity<ArenaRules>): number =>
  effects.reduce((sum, { absorbLeft }) => sum + absorbLeft, 0);

function sentence({ segments }: KillNotice, me: string): (Node | string)[] {
  return segments.map(({ text, arg, id }) => (arg ? element('b', text, id === me ? 'me' : '') : text));
}

export function showKill(kill: KillNotice, me: string): void {
  const line = element('li', '');
  line.append(...sentence(kill, me));
  find('#feed').replaceChildren(line, ...[...find('#feed').children].slice(0, 4));
}

function row(...cells: string[]): HTMLElement {
  const line = element('tr', '');
  line.append(...cells.map((cell) => element('td', cell)));
  line.classList.toggle('healed', cells[0] === 'Healed');
  return line;
}

const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : amount > 0 ? `+${amount}` : '0');

export function showDeath(death: DeathNotice, { entities }: ArenaState, me: string): void {
  find('#epitaph').replaceChildren(...sentence(death, me));
  // A recap has only the last hits, and health may have come back between them.
  let health = entities.get(me)?.stats.get('health')?.max ?? 0;
  const rows = death.recap.flatMap(({ secondsAgo, by, with: means, cause, marks, dealt, healthAfter }) => {
    const gap = healthAfter === null ? 0 : healthAfter + dealt - health;
    health += gap - dealt;
    const hit = row(`${secondsAgo.toFixed(1)} s ago`, by ?? '', means ?? cause, describe(marks), signed(-dealt));
    return gap === 0 ? [hit] : [row(gap > 0 ? 'Healed' : 'Earlier', '', '', '', signed(gap)), hit];
  });
  find('#recap').replaceChildren(...rows);
  find('#death').hidden = false;
  const button = find<HTMLButtonElement>('#respawn');
  button.disabled = true;
  setTimeout(() => Object.assign(button, { disabled: false }).focus(), death.respawnIn * 1000);
}
