import type { VNode } from 'preact';
import { ARMOR_SLOTS, SLOTS, type Slot } from '../../../src/engine/index.ts';
import { change } from '../state/actions.ts';
import type { Change } from '../state/edit.ts';
import { NumberField, Select, TextField } from '../ui/controls.tsx';
import type { FighterForm, Form } from '../worker/types.ts';
import { Enchantments } from './enchantments.tsx';
import { equip, SLOT_NAMES } from './equip.ts';

interface Props {
  form: Form;
  fighter: FighterForm;
}

const NO_ARMOR = 'none';
const OWN = 'own';

/** Too long to read in half a row. */
function isLong(choices: readonly { label: string }[], letters: number): boolean {
  return choices.some(({ label }) => label.length > letters);
}

export function Fighter({ form, fighter, at, inert }: Props & { at: number; inert: boolean }): VNode {
  const { id, name, equipment, plan } = fighter;
  const slots = SLOTS.filter((slot) => equipment[slot] || form.items[slot]?.length);
  const isTopWide = isLong([...(form.items.mainhand ?? []), ...form.sets.map((set) => ({ label: set.name }))], 17);
  const isPieceWide = isLong(
    ARMOR_SLOTS.flatMap((slot) => form.items[slot] ?? []),
    21,
  );
  const enchanted = Object.values(equipment).flatMap(({ enchantments }) => Object.keys(enchantments)).length;
  const picker = (slot: Slot): VNode => (
    <Select
      key={slot}
      wide={slot === 'mainhand' ? isTopWide : isPieceWide}
      label={SLOT_NAMES[slot]}
      value={equipment[slot]?.item ?? ''}
      choices={[{ value: '', label: slot === 'mainhand' ? 'Bare hands' : 'Nothing' }, ...(form.items[slot] ?? [])]}
      onChange={(item) => change(...equip(fighter, slot, item || undefined))}
    />
  );
  return (
    <section class="fighter" aria-label={name || id} inert={inert}>
      <header>
        <span class={`dot series-${at}`} />
        <TextField
          bare
          label="Name"
          value={name}
          empty={id}
          onChange={(typed) => change([['entities', id, 'name'], typed.trim() || undefined])}
        />
      </header>
      <div class="pairs">
        {picker('mainhand')}
        <ArmorSet form={form} fighter={fighter} wide={isTopWide} />
        {plan && <Plan plan={plan} />}
      </div>
      <details>
        <summary>
          {form.enchantments.length > 0 ? 'Pieces and enchantments' : 'Pieces'}{' '}
          {enchanted > 0 && <span class="badge">{enchanted}</span>}
        </summary>
        <div class="pairs">{slots.filter((slot) => slot !== 'mainhand').map(picker)}</div>
        {form.enchantments.length > 0 && <Enchantments fighter={fighter} known={form.enchantments} />}
      </details>
    </section>
  );
}

function ArmorSet({ form, fighter, wide }: Props & { wide: boolean }): VNode {
  const sets = [
    { value: NO_ARMOR, name: 'No armor', equipment: {} },
    ...form.sets.map((set) => ({ ...set, value: `set ${set.name}` })),
  ];
  const itemIn = (set: Form['sets'][number] | undefined, slot: Slot): string | undefined => set?.equipment[slot];
  const worn = sets.find((set) => ARMOR_SLOTS.every((slot) => itemIn(set, slot) === fighter.equipment[slot]?.item));
  const choices = sets.map(({ value, name }) => ({ value, label: name }));
  function dress(chosen: string): void {
    const set = sets.find(({ value }) => value === chosen);
    change(...ARMOR_SLOTS.flatMap((slot) => equip(fighter, slot, itemIn(set, slot))));
  }
  return (
    <Select
      label="Armor"
      wide={wide}
      value={worn?.value ?? OWN}
      choices={worn ? choices : [...choices, { value: OWN, label: 'Mixed pieces', disabled: true }]}
      onChange={dress}
    />
  );
}

function Plan({ plan }: { plan: NonNullable<FighterForm['plan']> }): VNode {
  const { path, every, accuracy, moves, known } = plan;
  const set = (key: string, value: unknown): Change => [[...path, key], value];
  const usable = known.filter(({ disabled }) => !disabled).map(({ value }) => value);
  const choices = [
    ...known.map((move) => ({ ...move, value: JSON.stringify([move.value]) })),
    ...(usable.length > 1 ? [{ value: JSON.stringify(usable), label: 'Each in turn' }] : []),
  ];
  const current = moves?.length === 0 ? choices[0]?.value : JSON.stringify(moves);
  const chosen = choices.find(({ value }) => value.toLowerCase() === current?.toLowerCase());
  return (
    <>
      <NumberField label="Swing every (s)" value={every} min={0.01} onChange={(value) => change(set('every', value))} />
      <NumberField
        label="Accuracy (%)"
        value={Number((accuracy * 100).toPrecision(12))}
        min={0}
        max={100}
        onChange={(value) => change(set('accuracy', Number((value / 100).toPrecision(12))))}
      />
      {(known.length > 1 || chosen === undefined) && (
        <Select
          wide
          label="Move"
          value={chosen?.value ?? OWN}
          choices={chosen ? choices : [...choices, { value: OWN, label: 'As the scenario says', disabled: true }]}
          onChange={(value) => change(set('moves', JSON.parse(value)))}
        />
      )}
    </>
  );
}
