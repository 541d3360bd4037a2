import type { Rules } from '../../engine/index.ts';
import { readScenario } from '../node.ts';
import { isGameFile, rulesIn } from './game-file.ts';
import { importRules } from './import.ts';

/** The rules of the file that `--module` names. Throws a `ProblemError`. */
export async function openModule(path: string): Promise<Rules> {
  return isGameFile(path) ? rulesIn(await readScenario(path)) : importRules(path);
}
