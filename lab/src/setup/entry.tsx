import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parse } from 'yaml';
import type { Edit } from '../state/actions.ts';
import { IconButton, Select, TextField } from '../ui/controls.tsx';
import type { FighterForm } from '../worker/types.ts';
import { raiseEntry, removeEntry, setInEntry } from './tactics.ts';

interface Props {
  fighter: FighterForm;
  at: number;
  entry: NonNullable<FighterForm['plan']>['priority'][number];
  name: string;
  edit(how: Edit): void;
}

const AIMS = {
  '': 'Default',
  foe: 'Its foe',
  anyFoe: 'Any foe',
  ally: 'An ally',
  self: 'Itself',
  foes: 'All foes',
  allies: 'All allies',
};

const EXAMPLE = 'health.fraction < 0.5';

/** One entry of a priority list. Its conditions open below it. */
export function Entry({ fighter, at, entry, name, edit }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const set = (field: string, value: unknown): void => edit((draft) => setInEntry(draft, fighter, at, field, value));
  function condition(field: 'ifSelf' | 'ifTarget', label: string): VNode {
    function onChange(typed: string): Error | undefined {
      try {
        // The brackets of a list may be left out. Anything but a list or a table is a formula.
        set(field, /^\s*[[{]/.test(typed) ? parse(`[${typed}]`).flat() : typed.trim() || undefined);
        return undefined;
      } catch {
        return new Error(`Write conditions as a scenario does, such as ${EXAMPLE}.`);
      }
    }
    return <TextField label={label} empty={EXAMPLE} hint={entry[field]} value={entry[field]} onChange={onChange} />;
  }
  return (
    <li>
      <span>
        {name}{' '}
        <button
          type="button"
          class={entry.ifSelf || entry.ifTarget ? 'badge accent' : 'badge unset'}
          aria-label={`Conditions of ${name}`}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {entry.ifSelf || entry.ifTarget ? 'if' : '+ if'}
        </button>
      </span>
      <Select
        bare
        label={`Target of ${name}`}
        value={entry.target}
        choices={Object.entries(AIMS).map(([value, label]) => ({ value, label }))}
        onChange={(aim) => set('target', aim || undefined)}
      />
      {at > 0 ? (
        <IconButton
          icon="up"
          label={`Move ${name} up`}
          onClick={() => edit((draft) => raiseEntry(draft, fighter, at))}
        />
      ) : (
        <span />
      )}
      <IconButton
        icon="close"
        label={`Remove ${name}`}
        onClick={() => edit((draft) => removeEntry(draft, fighter, at))}
      />
      {isOpen && (
        <div class="conditions">
          {condition('ifSelf', 'If the fighter meets')}
          {condition('ifTarget', 'If its target meets')}
        </div>
      )}
    </li>
  );
}
