import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { limits, SLOTS, type Slot } from '../../../src/engine/index.ts';
import { change } from '../state/actions.ts';
import { NumberField, Select } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import type { Choice, FighterForm } from '../worker/types.ts';
import { enchant, SLOT_NAMES } from './equip.ts';

const MAX_ROWS = 30;

export function Enchantments({ fighter, known }: { fighter: FighterForm; known: readonly Choice[] }): VNode | null {
  const slots = SLOTS.filter((slot) => fighter.equipment[slot]);
  const [wanted, setWanted] = useState({ slot: 'chest', id: '' });
  const slot = slots.find((each) => each === wanted.slot) ?? slots[0];
  const id = (known.find(({ value }) => value === wanted.id) ?? known[0])?.value;
  if (slot === undefined || id === undefined) return null;

  function row(on: Slot, enchantment: string, level: number): VNode {
    const label = `${SLOT_NAMES[on]}: ${known.find(({ value }) => value === enchantment)?.label ?? enchantment}`;
    const setLevel = (next: number): void => change(...enchant(fighter, on, enchantment, next));
    return (
      <li key={label}>
        <NumberField label={label} value={level} min={0} max={limits.level} whole onChange={setLevel} />
        <button type="button" class="button quiet" aria-label={`Remove ${label}`} onClick={() => setLevel(0)}>
          <Icon name="close" />
        </button>
      </li>
    );
  }
  const levelNow = fighter.equipment[slot]?.enchantments[id] ?? 0;
  return (
    <div class="enchantments">
      <ul>
        {slots.flatMap((on) =>
          Object.entries(fighter.equipment[on]?.enchantments ?? {})
            .slice(0, MAX_ROWS)
            .map(([each, level]) => row(on, each, level)),
        )}
      </ul>
      <div class="adder">
        <Select
          bare
          label="Item to enchant"
          value={slot}
          choices={slots.map((value) => ({ value, label: SLOT_NAMES[value] }))}
          onChange={(value) => setWanted({ slot: value, id })}
        />
        <Select
          bare
          label="Enchantment"
          value={id}
          choices={known}
          onChange={(value) => setWanted({ slot, id: value })}
        />
        <button type="button" class="button" onClick={() => change(...enchant(fighter, slot, id, levelNow + 1))}>
          Add
        </button>
      </div>
    </div>
  );
}
