import { batch } from '@preact/signals';
import { EVENTS_PATH, INDEX_FILE, type PackIndex } from '../../../src/cli/lab-protocol.ts';
import type { PackInput } from '../worker/types.ts';
import { newPack, showError } from './actions.ts';
import { notice, packs, serverProblems } from './store.ts';

let version: string | undefined;
let served: readonly string[] = [];

async function get(path: string): Promise<Response> {
  const response = await fetch(path, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${path} could not be loaded (status ${response.status}). Reload the page.`);
  return response;
}

async function fetchPacks(): Promise<PackIndex> {
  const index: PackIndex = await (await get(INDEX_FILE)).json();
  const fresh: PackInput[] = await Promise.all(
    index.packs.map(async ({ name, file }) => newPack({ name, bundle: await (await get(file)).blob() })),
  );
  const replaced = [...served, ...fresh.map(({ name }) => name)];
  batch(() => {
    packs.value = [...fresh, ...packs.value.filter(({ name }) => !replaced.includes(name))];
    serverProblems.value = index.problems;
  });
  served = fresh.map(({ name }) => name);
  version = index.version;
  return index;
}

/** Loads the packs that came with the page, and again whenever `scathe lab` says that they have changed. */
export async function followServedPacks(): Promise<void> {
  const index = await fetchPacks().catch(showError);
  if (!index?.live || index.packs.length + index.problems.length === 0) return;
  let queue = Promise.resolve();
  async function refresh(announced: string): Promise<void> {
    if (announced === version) return;
    await fetchPacks();
    if (served.length > 0 && !notice.value?.undo) notice.value = { text: `Reloaded ${served.join(', ')}.` };
  }

  // A browser allows a host six connections, so hidden tabs give theirs up.
  let events: EventSource | undefined;
  function listen(): void {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(EVENTS_PATH);
    events.addEventListener('message', ({ data }) => {
      queue = queue.then(() => refresh(data)).catch(showError);
    });
  }
  document.addEventListener('visibilitychange', listen);
  listen();
}
