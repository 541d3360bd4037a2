import { computed, signal } from '@preact/signals';
import type { ModuleInput, PackInput } from '../worker/types.ts';
import { work } from './history.ts';
import type { PackRef } from './work.ts';

/** The files of every pack that the page was given. Which of them count is the history's to say. */
export const served = signal<readonly PackInput[]>([]);
/** Each served pack as the page first had it, or as it first loaded if it was broken then. */
export const firstServed = signal<readonly PackInput[]>([]);
export const dropped = signal<readonly PackInput[]>([]);
export const servedModule = signal<ModuleInput | undefined>(undefined);

/** From the clock, because the history outlives a reload. */
let lastId = Date.now();

export function newPack(pack: Omit<PackInput, 'id'>): PackInput {
  return { ...pack, id: ++lastId };
}

export function refTo({ name, id, bundle }: PackInput): PackRef {
  return bundle === undefined ? { name, id } : { name };
}

/** After a reload, a pack that is dropped again stands in for the one that earlier steps had. */
function take({ name, id }: PackRef): PackInput | undefined {
  if (id === undefined) return served.value.find((pack) => pack.name === name);
  const named = dropped.value.filter((pack) => pack.name === name);
  return named.find((pack) => pack.id === id) ?? named.at(-1);
}

const refs = computed(() => work.value.packs);
const removed = computed(() => work.value.removed);

/** The packs that the page lists. */
export const loaded = computed((): PackInput[] => {
  const listed = refs.value.flatMap((ref) => take(ref) ?? []);
  const settled = [...listed.map(({ name }) => name), ...removed.value];
  return [...listed, ...served.value.filter(({ name }) => !settled.includes(name))];
});

/** Those that a scenario may name. */
export const atHand = computed((): PackInput[] => [...new Set([...loaded.value, ...served.value])]);
