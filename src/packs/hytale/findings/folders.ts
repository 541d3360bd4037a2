import { type Problem, quote } from '../../problems/index.ts';
import type { Model } from '../assets/model.ts';
import { FOLDERS } from '../assets/scan.ts';
import { slipFinder } from '../assets/slips.ts';
import { warning } from './finding.ts';

/** Files in `Entity/Effect` for `Entity/Effects` are ignored without a word. */
export function misnamedFolders({ packs }: Model): Problem[] {
  const findSlip = slipFinder([...Object.values(FOLDERS).flat(), 'Server/Languages/']);
  return packs.flatMap(({ files }) => {
    const firstFiles = new Map<string, string>();
    for (const { path, file } of files.toReversed()) {
      const [, outer, inner] = /^([^/]+\/[^/]+\/)([^/]+\/)?/.exec(path) ?? [];
      if (outer) firstFiles.set(outer, file).set(outer + (inner ?? ''), file);
    }
    return [...firstFiles].flatMap(([folder, file]) => {
      const meant = findSlip(folder);
      if (meant === undefined || meant.toLowerCase() === folder.toLowerCase()) return [];
      return [
        warning({ file }, 'wrong-folder', `nothing is read from ${quote(folder)}.`, `Did you mean ${quote(meant)}?`),
      ];
    });
  });
}
