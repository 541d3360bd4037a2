import { batch, signal } from '@preact/signals';
import { formatProblem, type Problem } from '../../../src/packs/problems/problem.ts';
import type { RuleSetName } from '../../../src/scenario/rule-sets.ts';
import { packKey } from '../pack-names.ts';
import { SCENARIO_FILE } from '../scenario-file.ts';
import type { JobInput, JobName, JobValue } from '../worker/jobs.ts';
import type { PackInput } from '../worker/types.ts';
import { type Change, edited } from './edit.ts';
import { Lane } from './lane.ts';
import { header, inspection, namedPacks, notice, packs, text } from './store.ts';

const lane = new Lane();
/** The example that the page opened on, which need not be kept in the address. */
let opening: string | null = null;
let lastStarter: string | null = null;
let lastPackId = 0;

/** How many packs or examples are being read. */
export const loading = signal(0);

export function isUntouched(): boolean {
  return text.peek() === opening;
}

export function newPack(pack: Omit<PackInput, 'id'>): PackInput {
  return { ...pack, id: ++lastPackId };
}

export function showError(error: unknown): undefined {
  notice.value = { text: error instanceof Error ? error.message : String(error), isError: true };
}

async function ask<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobValue<Name> | undefined> {
  loading.value++;
  const outcome = await lane.run(name, input);
  loading.value--;
  if (outcome?.ok === false) showError(formatProblem(outcome.problems[0] as Problem));
  return outcome?.ok ? outcome.value : undefined;
}

export function change(...changes: Change[]): void {
  try {
    text.value = edited(text.value ?? '', changes);
  } catch {
    showError('That cannot be changed from here. Edit it in the Scenario tab.');
  }
}

/** Whatever it replaces can be had back, until the user goes on with the new one. */
export function replaceScenario(next: string, what: string, nextPacks: readonly PackInput[] = packs.value): void {
  const [before, packsBefore] = [text.value, packs.value];
  // Arrow keys pass through every choice on the way, so several changes in a row are undone as one.
  const earlier = notice.value?.undo;
  function undo(): void {
    batch(() => {
      text.value = before;
      // Packs that have been saved again since then stay as they are.
      if (packs.value === nextPacks) packs.value = packsBefore;
      earlier?.();
    });
  }
  batch(() => {
    text.value = next;
    packs.value = nextPacks;
  });
  if (before !== null) notice.value = { text: what, undo: before === next ? earlier : undo };
}

// An undo after further edits would lose them.
text.subscribe(() => {
  if (notice.peek()?.undo) notice.value = null;
});

export async function openExample(): Promise<void> {
  const [first] = (await ask('identify', { packs: packs.value })) ?? [];
  await startOver(first?.game ?? 'java', '');
  opening = text.value;
}

export async function startOver(rules: RuleSetName, what: string, loaded = packs.value): Promise<void> {
  const starter = await ask('starter', { rules, packs: loaded });
  if (starter === undefined) return;
  lastStarter = starter;
  replaceScenario(starter, what, loaded);
}

/** A scenario that asked for the packs is kept, and so is one with the user's work in it that can take them. */
export async function addPacks(added: readonly PackInput[]): Promise<void> {
  const found = await ask('identify', { packs: added });
  if (found?.[0] === undefined) return;
  const { game } = found[0];
  const keys = added.map(({ name }) => packKey(name));
  const all = [...packs.value.filter(({ name }) => !keys.includes(packKey(name))), ...added];
  const what = `Loaded ${added.map(({ name }) => name).join(', ')}.`;
  const named = namedPacks.value.map(packKey);
  const unnamed = found.filter((pack) => pack.game === game && !named.includes(packKey(pack.name)));
  const canJoin = header.value?.rules === game && inspection.value?.header && text.value !== lastStarter;
  if (unnamed.length === 0) replaceScenario(text.value ?? '', what, all);
  else if (canJoin) {
    const names = [...namedPacks.value, ...unnamed.map(({ name }) => name)];
    replaceScenario(edited(text.value ?? '', [[['packs'], names]]), what, all);
  } else {
    const isSample = (pack: PackInput): boolean => !(pack.zip ?? pack.bundle ?? pack.files) && !added.includes(pack);
    await startOver(
      game,
      what,
      all.filter((pack) => !isSample(pack)),
    );
  }
}

export async function removePack(name: string): Promise<void> {
  const isOther = (other: string): boolean => packKey(other) !== packKey(name);
  const rest = packs.value.filter((pack) => isOther(pack.name));
  const what = `Removed ${name}.`;
  if (namedPacks.value.every(isOther)) replaceScenario(text.value ?? '', what, rest);
  else await startOver(header.value?.rules ?? 'basic', `${what} The fighters start over without it.`, rest);
}

export function download(): void {
  const href = URL.createObjectURL(new Blob([text.value ?? ''], { type: 'application/yaml' }));
  Object.assign(document.createElement('a'), { href, download: SCENARIO_FILE }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
