import type { VNode } from 'preact';
import { packKey, SAMPLE_PACKS } from '../pack-names.ts';
import { addPacks, loading, newPack, removePack } from '../state/actions.ts';
import { openPicked } from '../state/files.ts';
import { header, namedPacks, packs } from '../state/store.ts';
import { FileButton } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';

export function addSample(): void {
  addPacks([newPack({ name: SAMPLE_PACKS[header.value?.rules === 'java' ? 'java' : 'hytale'] })]);
}

function listed(): { name: string; status: string }[] {
  const loaded = packs.value.map(({ name }) => name);
  const has = (names: readonly string[], name: string): boolean => names.map(packKey).includes(packKey(name));
  const named = namedPacks.value.map((name) => ({
    name,
    status: has([...loaded, ...Object.values(SAMPLE_PACKS)], name) ? '' : 'missing',
  }));
  const spare = loaded.filter((name) => !has(namedPacks.value, name));
  return [...named, ...spare.map((name) => ({ name, status: 'not in use' }))];
}

export function Packs(): VNode {
  const all = listed();
  return (
    <div class="packs">
      {all.length > 0 && (
        <ul aria-label="Packs">
          {all.map(({ name, status }, at) => (
            <li key={at}>
              <span class="name" title={name}>
                {name}
              </span>
              {status && <span class={status === 'missing' ? 'badge error' : 'badge'}>{status}</span>}
              <button type="button" class="button quiet" aria-label={`Remove ${name}`} onClick={() => removePack(name)}>
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class="pairs">
        <FileButton onPick={openPicked}>
          <Icon name="folder" /> Pack folder
        </FileButton>
        <FileButton accept=".zip,.jar,.json" onPick={openPicked}>
          <Icon name="archive" /> Zip or jar
        </FileButton>
      </div>
      {loading.value > 0 ? (
        <p>Reading…</p>
      ) : (
        <p>
          Drop a pack anywhere, or{' '}
          <button type="button" class="link" onClick={addSample}>
            try a sample
          </button>
          .
        </p>
      )}
    </div>
  );
}
