import type { PackBundle } from '../../../src/cli/lab-protocol.ts';
import { findPacks, type Game } from '../../../src/packs/files/find-packs.ts';
import { type FileSource, memorySource } from '../../../src/packs/files/source.ts';
import { zipSource } from '../../../src/packs/files/zip.ts';
import { bytesOf } from '../base64.ts';
import { packKey, SAMPLE_PACKS } from '../pack-names.ts';
import type { PackInput } from './types.ts';

export async function openPack({ name, zip, bundle, files }: PackInput): Promise<FileSource> {
  if (zip !== undefined) return zipSource(name, zip);
  if (bundle !== undefined) return bundleSource(name, JSON.parse(await bundle.text()));
  if (files !== undefined) return memorySource(name, files);
  return (await import('./samples.ts')).sampleSource(name);
}

function bundleSource(name: string, bundle: PackBundle): FileSource {
  const files = Object.entries(bundle).map(([path, base64]) => [path, bytesOf(base64)]);
  return memorySource(name, Object.fromEntries(files));
}

/** A name in a scenario only ever picks among what the page already holds. Nothing is fetched for it. */
export function packNamed(packs: readonly PackInput[], name: string): PackInput | undefined {
  const samples = Object.values(SAMPLE_PACKS).map((sample) => ({ id: 0, name: sample }));
  return (
    packs.find((pack) => pack.name === name) ??
    [...packs, ...samples].find((pack) => packKey(pack.name) === packKey(name))
  );
}

/** Throws a `ProblemError` if it is no pack. */
export async function gameOf(pack: PackInput): Promise<Game> {
  return findPacks(await openPack(pack))[0]?.game as Game;
}
