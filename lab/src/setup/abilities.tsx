import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plainText } from '../../../src/engine/index.ts';
import { change, type Edit } from '../state/actions.ts';
import { IconButton, Select } from '../ui/controls.tsx';
import type { FighterForm, Form } from '../worker/types.ts';
import { Entry } from './entry.tsx';
import { addAbility, forget } from './tactics.ts';

const [HAS, LENT, LACKS] = ['It has', 'An effect gives it', 'It would learn'];

export function Abilities({ form, fighter }: { form: Form; fighter: FighterForm }): VNode | null {
  const [wanted, setWanted] = useState('');
  const { plan, granted, learned, lent } = fighter;
  const entries = plan?.priority ?? [];
  const inherited = (plan?.inherited ?? []).map((entry) => (typeof entry === 'string' ? entry : entry.ability));
  const groupOf = (ability: string): string =>
    granted.includes(ability) || learned.includes(ability) ? HAS : plan && lent.includes(ability) ? LENT : LACKS;
  const choices = (plan ? [HAS, LENT, LACKS] : [LACKS]).flatMap((group) =>
    form.abilities.filter(({ value }) => groupOf(value) === group).map((choice) => ({ ...choice, group })),
  );
  const unlisted = choices.find(({ value }) => !entries.some(({ ability }) => ability === value));
  const chosen = choices.find(({ value }) => value === wanted) ?? unlisted ?? choices[0];
  if (form.abilities.length === 0) return null;

  const nameOf = (id: string): string => plainText(form.abilities.find(({ value }) => value === id)?.label ?? id, 60);
  const edit = (how: Edit): void => change(`Changed ${fighter.label}'s abilities`, how);
  return (
    <details class="abilities">
      <summary>Abilities and priority {entries.length > 0 && <span class="badge">{entries.length}</span>}</summary>
      {chosen && (
        <div class="adder">
          <Select bare label="Ability" value={chosen.value} choices={choices} onChange={setWanted} />
          <button
            type="button"
            class="button"
            onClick={() => edit((draft) => addAbility(draft, fighter, chosen.value))}
          >
            Add
          </button>
        </div>
      )}
      {entries.length > 0 && <p class="aside-note">It casts the first of these that it can.</p>}
      {inherited.length > 0 && (
        <p class="aside-note">It plays its species' list: {inherited.map(nameOf).join(', ')}.</p>
      )}
      <ul aria-label="Priority">
        {entries.map((entry, at) => (
          <Entry key={at} fighter={fighter} at={at} entry={entry} name={nameOf(entry.ability)} edit={edit} />
        ))}
      </ul>
      {learned.length > 0 && <p class="aside-note">It has learned:</p>}
      <ul aria-label="Learned">
        {learned.map((ability) => (
          <li key={ability}>
            <span>{nameOf(ability)}</span>
            <IconButton
              icon="close"
              label={`Forget ${nameOf(ability)}`}
              onClick={() => edit((draft) => forget(draft, fighter, ability))}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}
