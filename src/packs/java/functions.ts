// Follows the names of functions. Nothing runs.
import type { FieldPath, Loose } from '../../engine/index.ts';
import type { PackFile, PackFiles } from '../files/find-packs.ts';
import { readAll } from '../files/read-all.ts';
import { packLimits } from '../limits.ts';
import { formatField, type Locate, type Place, type Problem, quote } from '../problems/index.ts';
import { isTable, parseLeniently } from './document.ts';
import type { EnchantmentFile } from './enchantments/read.ts';
import { namespaceOf, pathOf, shortId, VALID_ID } from './ids.ts';
import { commandsIn } from './made/function-file.ts';
import { guess, MOST_GUESSES } from './references.ts';

const FUNCTION = /^data\/([^/]+)\/function\/(.+)\.mcfunction$/;
const NAMES_FUNCTIONS = /^data\/[^/]+\/(?:function\/.+\.mcfunction|(?:advancement|tags\/function)\/.+\.json)$/;

/** What comes of the missing function, and how grave that is. */
const CALLERS = {
  enchantment: ['error', 'so this effect does nothing'],
  tag: ['error', 'so the game drops the whole tag'],
  advancement: ['warning', 'so this reward does nothing'],
  command: ['warning', 'so this command fails'],
} as const;

interface Call {
  readonly id: string;
  readonly by: keyof typeof CALLERS;
  place(): Place;
}

const placeIn = (locate: Locate, path: FieldPath) => (): Place => ({ ...locate(path), field: formatField(path) });

/** At any depth, since a part that is not played may run one too. The parser has bounded the depth. */
function effectCalls(value: Loose, path: FieldPath, locate: Locate): Call[] {
  if (typeof value !== 'object' || value === null) return [];
  if (shortId(String(value.type)) === 'run_function' && typeof value.function === 'string')
    return [{ id: value.function, by: 'enchantment', place: placeIn(locate, [...path, 'function']) }];
  return Object.entries(value).flatMap(([key, inner]) =>
    effectCalls(inner, [...path, Array.isArray(value) ? Number(key) : key], locate),
  );
}

const BEFORE_A_CALL = /^(?:if|unless|schedule)$/;

function commandCalls({ file }: PackFile, text: string): Call[] {
  return commandsIn(file, text).flatMap((command) => {
    if (!/\bfunction\s/.test(command.text)) return [];
    return command.chain().flatMap((words) =>
      words.flatMap((word, at): Call[] => {
        const isCalled =
          words[at - 1]?.text === 'function' &&
          (at === 1 ||
            (/^(?:execute|schedule)$/.test(words[0]?.text ?? '') && BEFORE_A_CALL.test(words[at - 2]?.text ?? '')));
        return isCalled ? [{ id: word.text, by: 'command', place: () => word.placeOf(0) }] : [];
      }),
    );
  });
}

function callsIn(file: PackFile, text: string): Call[] {
  if (FUNCTION.test(file.path)) return commandCalls(file, text);
  const { value, locate } = (parseLeniently(file, text) ?? {}) as Loose;
  if (!isTable(value)) return [];
  if (file.path.split('/')[2] === 'advancement') {
    const id = value.rewards?.function;
    return typeof id === 'string' ? [{ id, by: 'advancement', place: placeIn(locate, ['rewards', 'function']) }] : [];
  }
  return (Array.isArray(value.values) ? value.values : []).flatMap((entry, index): Call[] => {
    const id = isTable(entry) ? entry.required !== false && entry.id : entry;
    return typeof id === 'string' ? [{ id, by: 'tag', place: placeIn(locate, ['values', index]) }] : [];
  });
}

/**
 * The functions that are named and are not there. Only a namespace that these packs own can be told: any other may be
 * a library's. A `#tag` is often a hook for other packs to fill.
 */
export async function missingFunctions(
  packs: readonly PackFiles[],
  enchantments: readonly EnchantmentFile[],
): Promise<Problem[]> {
  const files = [...new Map(packs.flatMap((pack) => pack.files.map((file) => [file.path, file] as const))).values()];
  const known = new Set(
    files.flatMap(({ path }) => (FUNCTION.test(path) ? shortId(path.replace(FUNCTION, '$1:$2')) : [])),
  );
  const own = new Set(
    [...known, ...enchantments.map(({ id }) => id).filter((id) => id.includes(':'))].map(namespaceOf),
  );
  const callers = files.filter(
    ({ path, size }) => NAMES_FUNCTIONS.test(path) && VALID_ID.test(path) && size() <= packLimits.fileBytes,
  );
  const isMissing = ({ id }: Call): boolean => VALID_ID.test(id) && !known.has(shortId(id)) && own.has(namespaceOf(id));
  const missing = [
    ...enchantments.flatMap(({ data, locate }) => effectCalls(data.effects, ['effects'], locate)).filter(isMissing),
    ...(await readAll(callers, [], (file, text) => callsIn(file, text).filter(isMissing))).flat(),
  ];
  const all = [...known];
  return missing.map(({ id, by, place }, index) => {
    const [severity, outcome] = CALLERS[by];
    const meant = index < MOST_GUESSES ? (guess(shortId(id), all) ?? moved(id, all)) : undefined;
    const path = `data/${namespaceOf(id)}/function/${pathOf(id)}.mcfunction`;
    const remedy = meant
      ? `Did you mean ${quote(meant)}?`
      : `Add ${path}, or check this pack with the one that has it.`;
    return {
      severity,
      code: 'unknown-id',
      ...place(),
      message: `there is no function ${quote(id)}, ${outcome}.`,
      remedy,
    };
  });
}

/** The only function of that name in another folder. */
function moved(id: string, known: readonly string[]): string | undefined {
  const nameOf = (each: string): string => each.replace(/.*[:/]/, '');
  const [only, other] = known.filter((each) => namespaceOf(each) === namespaceOf(id) && nameOf(each) === nameOf(id));
  return other === undefined ? only : undefined;
}
