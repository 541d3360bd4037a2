/** What a scenario's `packs` entry and a loaded pack have to share: `../mods/Tomes.zip` is `tomes`. */
export function packKey(path: string): string {
  const name = path.split(/[\\/]/).findLast((part) => part !== '') ?? '';
  return name.replace(/\.(zip|jar)$/i, '').toLowerCase();
}

/** The packs under examples/, which are built into the page. */
export const SAMPLE_PACKS = { hytale: 'stormcaller', java: 'quarry' } as const;
