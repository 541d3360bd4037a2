import type { CombatMessages } from 'scathe-colyseus';
import type { ArenaState } from '../state.ts';
import { readControls } from './controls.ts';
import { find } from './dom.ts';
import { drawBars, showDeath, showKill } from './hud.ts';
import { drawFighters, showNumber } from './ring.ts';

declare const Colyseus: typeof import('@colyseus/sdk');

async function play(name: string): Promise<void> {
  const options = { name, locale: navigator.language, guest: sessionStorage.getItem('guest') };
  const room = await new Colyseus.Client(location.origin).joinOrCreate<ArenaState>('arena', options);
  const on = <Type extends keyof CombatMessages>(type: Type, hear: (message: CombatMessages[Type]) => void): unknown =>
    room.onMessage(type, hear);
  let me = '';
  let steered = '';

  function draw(): void {
    drawFighters(room.state, me);
    const mine = room.state.entities.get(me);
    if (mine !== undefined) drawBars(mine);
  }

  room.onStateChange(draw);
  on('scathe:welcome', ({ id, guest }) => {
    me = id;
    steered = '';
    // With this secret, a reloaded page is the same player.
    sessionStorage.setItem('guest', guest ?? '');
    draw();
  });
  on('scathe:hits', (hits) => {
    for (const hit of hits) showNumber(room.state, hit);
  });
  on('scathe:kill', (kill) => showKill(kill, me));
  on('scathe:death', (death) => showDeath(death, me));
  on('scathe:refused', ({ intent }) => {
    if (intent === 'steer') steered = '';
  });

  const steering = setInterval(() => {
    const controls = readControls();
    const alive = room.state.entities?.get(me)?.alive;
    const asked = alive ? JSON.stringify(controls) : '';
    if (alive && asked !== steered) room.send('steer', controls);
    steered = asked;
  }, 50);
  document.onpointerdown = () => room.send('strike');
  find('#respawn').onclick = () => room.send('respawn');

  await new Promise((resolve) => room.onLeave(resolve));
  clearInterval(steering);
  throw new Error('The connection has closed.');
}

function enter(name: string): void {
  sessionStorage.setItem('name', name);
  find('#gate').hidden = true;
  play(name).catch((error: Error) => {
    document.onpointerdown = null;
    find('#notice').textContent = error.message || 'The server did not answer.';
    find('#death').hidden = true;
    find('#gate').hidden = false;
  });
}

const nameField = find<HTMLInputElement>('#name');
nameField.value = sessionStorage.getItem('name') ?? '';
nameField.focus();
find('#gate').onsubmit = (event) => {
  event.preventDefault();
  enter(nameField.value);
};
if (nameField.value !== '') enter(nameField.value);
