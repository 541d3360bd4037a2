import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { plainText } from '../../../src/engine/index.ts';
import { groupBy } from '../../../src/packs/group-by.ts';
import { inspection } from '../state/store.ts';
import type { Choice } from '../worker/types.ts';
import { Icon, type IconName } from './icon.tsx';

interface Control<Value> {
  label: string;
  /** Keeps the label for screen readers alone. */
  bare?: boolean;
  hint?: string;
  /** Takes a whole row where fields come in pairs. */
  wide?: boolean;
  value: Value;
  /** A text field goes back to `value` if this returns false. An `Error` is shown at the field, which keeps its text. */
  onChange(value: Value): unknown;
}

/** A scenario from a link could otherwise fill the page with options. */
const MAX_CHOICES = 1000;
/** The letters that fit a list in half of the side column. */
const HALF_ROW = 16;
const SEARCH_PAUSE_MS = 400;

/** A control shows what was chosen at once, and what the scenario says once the worker has answered. */
function useDraft<Value>({ value, onChange }: Control<Value>): [Value, (value: Value) => void] {
  const [draft, setDraft] = useState(value);
  useLayoutEffect(() => setDraft(value), [value, inspection.value]);
  return [
    draft,
    (next) => {
      setDraft(next);
      onChange(next);
    },
  ];
}

function Labelled<Value>({ control, children }: { control: Control<Value>; children(id: string): VNode }): VNode {
  const id = useId();
  return (
    <div class={control.wide ? 'field wide' : 'field'} title={control.hint}>
      <label for={id} class={control.bare ? 'hidden' : undefined}>
        {control.label}
      </label>
      {children(id)}
    </div>
  );
}

function option({ value, label, disabled }: Choice): VNode {
  return (
    <option key={value} value={value} disabled={disabled}>
      {plainText(label, 160)}
    </option>
  );
}

export function Select(props: Control<string> & { choices: readonly Choice[] }): VNode {
  const [draft, commit] = useDraft(props);
  const { value } = props;
  const choices = props.choices.filter((choice, at) => at < MAX_CHOICES || choice.value === value);
  const all = choices.some((choice) => choice.value === value) ? choices : [...choices, { value, label: value }];
  const shown = plainText(all.find((choice) => choice.value === value)?.label ?? '', 160);
  const select = useRef<HTMLSelectElement>(null);
  // Preact takes a list with nothing chosen for one whose value is '', and would leave it blank.
  useLayoutEffect(() => {
    if (select.current !== null) select.current.value = draft;
  });
  return (
    <Labelled control={{ ...props, wide: props.wide || shown.length > HALF_ROW, hint: props.hint ?? shown }}>
      {(id) => (
        <select id={id} ref={select} onChange={(event) => commit(event.currentTarget.value)}>
          {Array.from(
            groupBy(all, ({ group }) => group),
            ([group, members]) =>
              group === undefined ? (
                members.map(option)
              ) : (
                <optgroup key={group} label={group}>
                  {members.map(option)}
                </optgroup>
              ),
          )}
        </select>
      )}
    </Labelled>
  );
}

type InputProps = Control<string> & { numeric?: { min?: number; max?: number; step: number | 'any' }; empty?: string };

/**
 * Uncontrolled, so that a result arriving in the background never undoes what is being typed. Its `defaultValue` is what
 * the page last took from it or gave it.
 */
export function TextField(props: InputProps): VNode {
  const { numeric, value, onChange } = props;
  const [input, setInput] = useState<HTMLInputElement | null>(null);
  const isTyping = useRef(false);
  function show(text: string): void {
    if (input === null) return;
    Object.assign(input, { value: text, defaultValue: text }).setCustomValidity('');
    isTyping.current = false;
  }
  useLayoutEffect(() => show(value), [input, value]);
  // What was refused, or was undone before the worker had answered, leaves `value` as it was.
  useLayoutEffect(() => {
    if (!isTyping.current) show(value);
  }, [inspection.value]);
  function commit(field: HTMLInputElement): void {
    isTyping.current = false;
    const answer = field.reportValidity() ? onChange(field.value) : null;
    if (answer === false) show(value);
    else if (answer instanceof Error) {
      field.setCustomValidity(answer.message);
      field.reportValidity();
    } else if (answer !== null) field.defaultValue = field.value;
  }
  const kind = numeric
    ? ({ type: 'number', required: props.empty === undefined, ...numeric } as const)
    : ({ type: 'text' } as const);
  return (
    <Labelled control={props}>
      {(id) => (
        <input
          {...kind}
          id={id}
          ref={setInput}
          placeholder={props.empty}
          autocomplete="off"
          onInput={({ currentTarget }) => {
            isTyping.current = currentTarget.value !== currentTarget.defaultValue;
            currentTarget.setCustomValidity('');
          }}
          onChange={({ currentTarget }) => commit(currentTarget)}
        />
      )}
    </Labelled>
  );
}

export function NumberField(props: Control<number> & { min?: number; max?: number; whole?: boolean }): VNode {
  // Past this, a number is no longer the one that was typed.
  const most = props.whole ? Number.MAX_SAFE_INTEGER : undefined;
  const { min = most && -most, max = most, whole, value, onChange, ...rest } = props;
  const numeric = { min, max, step: whole ? 1 : ('any' as const) };
  return <TextField {...rest} numeric={numeric} value={String(value)} onChange={(typed) => onChange(Number(typed))} />;
}

export function Check(props: Control<boolean>): VNode {
  const [draft, commit] = useDraft(props);
  return (
    <label class="check" title={props.hint}>
      <input type="checkbox" checked={draft} onChange={(event) => commit(event.currentTarget.checked)} />
      {props.label}
    </label>
  );
}

export function Search({ label, onInput }: { label: string; onInput(words: string): void }): VNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      onInput={(event) => onInput(event.currentTarget.value.trim().toLowerCase())}
    />
  );
}

/** For words that start a long job: it waits for a pause in the typing. */
export function SlowSearch({ label, value, onChange }: Control<string>): VNode {
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef(0);
  useLayoutEffect(() => {
    if (input.current !== null) input.current.value = value;
  }, [value]);
  function onInput(): void {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(onChange, SEARCH_PAUSE_MS, input.current?.value);
  }
  return <input type="search" aria-label={label} placeholder={label} ref={input} onInput={onInput} />;
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="button quiet" aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

interface FileButtonProps {
  /** Left out, it picks a folder. */
  accept?: string;
  onPick(files: FileList | null): void;
  children: ComponentChildren;
}

export function FileButton({ accept, onPick, children }: FileButtonProps): VNode {
  return (
    <label class="button">
      {children}
      <input
        type="file"
        class="hidden"
        {...(accept === undefined ? { webkitdirectory: true } : { accept, multiple: true })}
        onChange={({ currentTarget }) => {
          onPick(currentTarget.files);
          // Or picking the same file again would do nothing.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}
