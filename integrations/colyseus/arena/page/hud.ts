import type { DeathNotice, EntityState, KillNotice } from 'scathe-colyseus';
import { element, find, setVariables } from './dom.ts';

export function drawBars({ alive, stats, privateStats }: EntityState): void {
  for (const [id, stat] of [...stats, ...privateStats]) {
    find(`#${id}`).textContent = `${Math.ceil(stat.value)} ${id}`;
    setVariables(find(`#${id}`), { fill: stat.value / stat.max });
  }
  find('#bars').hidden = false;
  if (alive) find('#death').hidden = true;
}

function sentence({ segments }: KillNotice, me: string): (Node | string)[] {
  return segments.map(({ text, arg, id }) => (arg ? element('b', text, id === me ? 'me' : '') : text));
}

export function showKill(kill: KillNotice, me: string): void {
  const line = element('li', '');
  line.append(...sentence(kill, me));
  find('#feed').replaceChildren(line, ...[...find('#feed').children].slice(0, 4));
}

export function showDeath(death: DeathNotice, me: string): void {
  find('#epitaph').replaceChildren(...sentence(death, me));
  const rows = death.recap.map((hit) => {
    const cells = [
      `${hit.secondsAgo.toFixed(1)} s ago`,
      hit.by ?? '',
      hit.with ?? hit.cause,
      `−${Math.ceil(hit.dealt)}`,
    ];
    const row = element('tr', '');
    row.append(...cells.map((cell) => element('td', cell)));
    return row;
  });
  find('#recap').replaceChildren(...rows);
  find('#death').hidden = false;
  const button = find<HTMLButtonElement>('#respawn');
  button.disabled = true;
  setTimeout(() => Object.assign(button, { disabled: false }).focus(), death.respawnIn * 1000);
}
