import { DATA_FILE, isJunk, LANGUAGE_FILE, tooManyEntries } from '../../../src/packs/files/source.ts';
import { packLimits } from '../../../src/packs/limits.ts';
import { scenarioLimits } from '../../../src/scenario/limits.ts';
import type { PackInput } from '../worker/types.ts';
import { addPacks, loading, newPack, replaceScenario, showError } from './actions.ts';

/** A file, and its path from where it was dropped or picked. */
type Found = readonly [path: string, file: File];

const SCENARIO = /\.(ya?ml|json)$/i;

export function openPicked(files: FileList | null): Promise<void> {
  return open(Array.from(files ?? [], (file): Found => [file.webkitRelativePath || file.name, file])).catch(showError);
}

export async function openDropped({ items }: DataTransfer): Promise<void> {
  // The items are gone after the first await.
  const dropped = Array.from(items, (item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const found: Found[] = [];
  loading.value++;
  try {
    for (const entry of dropped) {
      if (entry instanceof File) found.push([entry.name, entry]);
      else if (entry !== null) await walk(entry, entry.name, found);
    }
    if (found.length === 0) throw new Error("There is no pack in that. Drop a pack's folder, zip or jar.");
    await open(found);
  } catch (error) {
    showError(error);
  }
  loading.value--;
}

async function walk(entry: FileSystemEntry, path: string, found: Found[]): Promise<void> {
  if (entry.isFile) {
    if (path.includes('/') && !DATA_FILE.test(path)) return;
    if (found.length >= packLimits.entries) throw tooManyEntries(path);
    found.push([path, await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail))]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> => new Promise((done, fail) => reader.readEntries(done, fail));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    const children = batch.filter(({ name }) => !isJunk(name));
    await Promise.all(children.map((child) => walk(child, `${path}/${child.name}`, found)));
  }
}

async function open(found: readonly Found[]): Promise<void> {
  const folders = new Map<string, [string, File][]>();
  const packs: PackInput[] = [];
  let scenario: File | undefined;
  for (const [path, file] of found) {
    const [name = '', ...rest] = path.split('/');
    if (rest.length > 0) {
      if (!folders.has(name)) folders.set(name, []);
      // A pack's own Server, data or assets folder may be dropped in place of the pack.
      const inside = /^(Server|data|assets)$/.test(name) ? path : rest.join('/');
      if (DATA_FILE.test(path)) folders.get(name)?.push([inside, file]);
    } else if (LANGUAGE_FILE.test(name)) {
      packs.push(newPack({ name, files: { [`assets/minecraft/lang/${name.toLowerCase()}`]: file } }));
    } else if (SCENARIO.test(name)) scenario = file;
    else packs.push(newPack({ name, zip: file }));
  }
  for (const [name, files] of folders) packs.push(newPack({ name, files: Object.fromEntries(files) }));
  if (packs.length > 0) await addPacks(packs);
  if (scenario !== undefined) replaceScenario(await readScenario(scenario), `Opened ${scenario.name}.`);
}

async function readScenario(file: File): Promise<string> {
  if (file.size > scenarioLimits.bytes) {
    throw new Error(`${file.name} is larger than ${scenarioLimits.bytes / 2 ** 20} MiB, the limit for a scenario.`);
  }
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8.`);
  }
}
