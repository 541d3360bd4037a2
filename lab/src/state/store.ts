import { computed, effect, signal } from '@preact/signals';
import type { Problem } from '../../../src/scenario/browser.ts';
import type { CompareSettings } from '../worker/jobs.ts';
import type { Input, Inspection, PackInput } from '../worker/types.ts';
import { Lane } from './lane.ts';
import { task } from './task.ts';

export const VIEWS = ['fight', 'compare', 'deaths', 'findings', 'scenario'] as const;
export type View = (typeof VIEWS)[number];

export interface Notice {
  readonly text: string;
  /** It stays until it is dismissed. */
  readonly isError?: boolean;
  readonly undo?: () => void;
  /** To be copied by hand, where the clipboard is closed. */
  readonly link?: string;
}

/** The one source of truth: controls edit it, and every result comes from it. Null until the page has started. */
export const text = signal<string | null>(null);
export const packs = signal<readonly PackInput[]>([]);
/** What the server could not serve. */
export const serverProblems = signal<readonly Problem[]>([]);
export const view = signal<View>('fight');
export const notice = signal<Notice | null>(null);
export const runs = signal(1000);
export const compareSettings = signal<CompareSettings>({ every: 2, healing: false });
export const deathLocale = signal<string | null>(null);
/** Where the editor has been asked to go. */
export const cursor = signal<{ line: number; column: number } | null>(null);

const input = computed((): Input | null => (text.value === null ? null : { text: text.value, packs: packs.value }));

// The controls answer from one worker while a long run occupies the other.
const [quickLane, longLane] = [new Lane(), new Lane()];
quickLane.warm();
longLane.warm();
export const inspecting = task(quickLane, 'inspect', () => input.value);

export const inspection = computed((): Inspection | null => {
  const outcome = inspecting.outcome.value;
  if (outcome === null) return null;
  return outcome.ok ? outcome.value : { header: null, form: null, replay: null, problems: outcome.problems };
});

/** While the text is broken, the page keeps the title, rules and packs that it last had. */
export const header = signal<Inspection['header']>(null);
effect(() => {
  header.value = inspection.value?.header ?? header.peek();
});

function inputFor<More extends object>(shown: View, more: More): (Input & More) | null {
  const isBroken = inspection.value !== null && inspection.value.form === null;
  return view.value === shown && input.value !== null && !isBroken ? { ...input.value, ...more } : null;
}

export const odds = task(longLane, 'odds', () => inputFor('fight', { runs: runs.value }));
export const comparison = task(longLane, 'comparison', () => inputFor('compare', compareSettings.value));
export const deaths = task(longLane, 'deaths', () => inputFor('deaths', { locale: deathLocale.value }));

const packList = computed(() => JSON.stringify(header.value?.packs ?? []));
export const namedPacks = computed((): string[] => JSON.parse(packList.value));
export const hasPacks = computed(() => packs.value.length + namedPacks.value.length > 0);
export const findings = task(new Lane(), 'findings', () =>
  hasPacks.value ? { packs: packs.value, names: namedPacks.value } : null,
);
