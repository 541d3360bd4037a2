import type { VNode } from 'preact';
import { packKey, SAMPLE_PACKS } from '../pack-names.ts';
import { addPacks, loading, newPack, removePack } from '../state/actions.ts';
import { openPicked } from '../state/files.ts';
import { header, namedPacks, packs } from '../state/store.ts';
import { FileButton } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import type { PackInput } from '../worker/types.ts';

export function addSample(): void {
  addPacks([newPack({ name: SAMPLE_PACKS[header.value?.rules === 'java' ? 'java' : 'hytale'] })]);
}

/** What the scenario names, and then what is loaded that it does not. */
function listed(): { name: string; isMissing?: boolean; spare?: PackInput }[] {
  const atHand = [...packs.value.map(({ name }) => name), ...Object.values(SAMPLE_PACKS)].map(packKey);
  const named = namedPacks.value.map(packKey);
  return [
    ...namedPacks.value.map((name) => ({ name, isMissing: !atHand.includes(packKey(name)) })),
    ...packs.value.filter(({ name }) => !named.includes(packKey(name))).map((spare) => ({ name: spare.name, spare })),
  ];
}

export function Packs(): VNode {
  const all = listed();
  return (
    <div class="packs">
      {all.length > 0 && (
        <ul aria-label="Packs">
          {all.map(({ name, isMissing, spare }, at) => (
            <li key={at}>
              <span class="name" title={name}>
                {name}
              </span>
              {isMissing && <span class="badge error">missing</span>}
              {spare && (
                <button type="button" class="link" aria-label={`Use ${name}`} onClick={() => addPacks([spare])}>
                  Use
                </button>
              )}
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
