import type { VNode } from 'preact';
import { change } from '../state/actions.ts';
import { inspection } from '../state/store.ts';
import type { Draft, Path } from '../text/draft.ts';
import { usePage } from '../ui/card.tsx';
import { IconButton } from '../ui/controls.tsx';

/** With the tables that it leaves empty. */
function drop(draft: Draft, path: Path): void {
  const parent = path.slice(0, -1);
  if (parent.length > 0 && Object.keys(draft.get(parent) ?? {}).length === 1) drop(draft, parent);
  else draft.set(path, undefined);
}

/** It stays for as long as it holds, since a save that changes nothing looks like a fault. */
export function Overrides(): VNode | null {
  const [shown, more] = usePage(inspection.value?.form?.overrides ?? [], 6);
  if (shown.length === 0) return null;
  return (
    <section class="overrides" aria-label="Overrides">
      <p>The scenario overrides these, so what your files say of them does not count:</p>
      <ul>
        {shown.map(({ path, label }) => (
          <li key={label}>
            {label}
            <IconButton
              icon="close"
              label={`Drop the override of ${label}`}
              onClick={() => change(`Dropped the override of ${label}`, (draft) => drop(draft, path))}
            />
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
