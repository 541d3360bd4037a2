import type { Prediction } from 'scathe-colyseus/client';
import { ABILITIES, type ArenaRules, rules } from '../rules.ts';
import { find, setText, setVariables } from './dom.ts';

const REASONS: Record<string, string> = {
  blocked: 'Stunned',
  cooldown: 'Not ready',
  cost: 'Too tired',
  requires: 'Not while blocking',
  'no-target': 'No target',
  'wrong-target': 'No target',
  'no-such-target': 'No target',
  stale: 'Too late',
};

/** The action bar and the cast bar, straight from the predicted world. */
export function drawActions({ me, ability }: Prediction<ArenaRules>): void {
  if (me === undefined) return;
  for (const id of ABILITIES) {
    const { charges = 0, maxCharges = 0, readyIn = 0, cooldown = 1, cost } = ability(id) ?? {};
    const button = find(`#${id}`);
    setVariables(button, { wait: readyIn / cooldown });
    setText(find('output', button), charges === 0 && cooldown > 1 ? String(Math.ceil(readyIn)) : '');
    setText(find('sup', button), maxCharges > 1 ? String(charges) : '');
    button.classList.toggle(
      'off',
      charges === 0 || me.stacks('stun') > 0 || me.value('stamina') < (cost?.stamina ?? 0),
    );
  }
  const { casting } = me;
  find('#casting').hidden = casting === null;
  if (casting === null) return;
  setText(find('#casting'), rules.abilities.get(casting.ability)?.name ?? '');
  setVariables(find('#casting'), { fill: casting.progress });
}

export function showRefusal({ reason }: { reason: string | null }): void {
  const text = REASONS[reason ?? ''];
  if (text === undefined) return;
  setText(find('#refusal'), text);
  find('#refusal').animate({ opacity: [1, 1, 0] }, 1200);
}
