import { type CombatMessages, predictCombat } from 'scathe-colyseus/client';
import { aim, rules } from '../rules.ts';
import { drawActions, showRefusal } from './actions.ts';
import { type ArenaRoom, type Ending, watch } from './connection.ts';
import { chooseFoe, onPress, readControls } from './controls.ts';
import { find } from './dom.ts';
import { drawBars, showDeath, showKill, showLost } from './hud.ts';
import { showNumber } from './numbers.ts';
import { drawRing, showBolt, swing } from './ring.ts';

/** The server lets go of keys that it has not heard of for a second. */
const REPEAT_SECONDS = 0.25;

/** Shows one connection and sends its input, until it ends. */
export function fight(room: ArenaRoom, leaving: AbortSignal): Promise<Ending> {
  const on = <Type extends keyof CombatMessages>(type: Type, hear: (message: CombatMessages[Type]) => void): unknown =>
    room.onMessage(type, hear);
  const prediction = predictCombat(room, { rules, aim });
  let me = '';
  let live = false;
  let steered = { controls: '', seen: 0 };
  let frame = requestAnimationFrame(draw);
  // To look at from the browser's console.
  Object.assign(window, { room, prediction });

  function draw(now: number): void {
    frame = requestAnimationFrame(draw);
    prediction.update(now);
    if (prediction.me === undefined) return;
    drawRing(room.state, prediction.me, chooseFoe(room.state, me)?.id);
    drawBars(room.state, prediction.me);
    drawActions(prediction);
  }

  function steer(): void {
    const controls = readControls(room.state, me);
    const next = { controls: JSON.stringify(controls), seen: room.state.beat };
    if (next.controls === steered.controls && next.seen < steered.seen + REPEAT_SECONDS) return;
    steered = next;
    room.send('steer', { ...controls, seen: next.seen });
  }

  on('scathe:welcome', ({ id }) => {
    me = id;
  });
  // Numbers come from the server, which alone has the dice.
  on('scathe:hits', (hits) => {
    for (const hit of hits) {
      showNumber(room.state, hit);
      if (hit.ability === 'firebolt' && !hit.effect) showBolt(room.state, hit);
    }
  });
  on('scathe:kill', (kill) => showKill(kill, me));
  on('scathe:death', (death) => showDeath(death, room.state, me));
  on('scathe:refused', () => {});
  on('scathe:interrupted', showRefusal);
  prediction.on('takeBack', showRefusal);
  prediction.on('castFinish', ({ ability }) => (ability === 'strike' || ability === 'bash') && swing(me));
  onPress((ability) => {
    const answer = live && prediction.cast(ability, ability === 'firebolt' ? chooseFoe(room.state, me)?.id : null);
    // Clicking faster than the sword swings is no mistake.
    if (answer && !(ability === 'strike' && answer.reason === 'cooldown')) showRefusal(answer);
  });
  find('#respawn').onclick = () => live && room.send('respawn');

  return watch(room, leaving, (heard) => {
    live = heard && me !== '';
    if (live || !heard) showLost(!heard);
    if (live && room.state.entities.get(me)?.alive) steer();
  }).finally(() => {
    live = false;
    cancelAnimationFrame(frame);
  });
}
