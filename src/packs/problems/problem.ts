import { type FieldPath, plainText, ScatheError } from '../../engine/index.ts';

/** An error stops a load. A warning is probably a mistake. A note is only worth knowing. */
export type Severity = 'error' | 'warning' | 'note';

/** A spot in a file. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** Such as `Armor.DamageResistance.Physical[0].Amount`. */
  readonly field?: string;
}

export interface Problem extends Place {
  readonly severity: Severity;
  /** The kind of problem, for tools: `wrong-type`, `cycle`. */
  readonly code: string;
  readonly message: string;
  readonly remedy?: string;
}

const SHOWN_IN_ERROR = 20;
const LINE_LENGTH = 1000;

/** Bad input in one or more files. Its message has a line for each problem. */
export class ProblemError extends ScatheError {
  override readonly name: string = 'ProblemError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const lines = problems.slice(0, SHOWN_IN_ERROR).map(formatProblem);
    if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more`);
    super(lines.join('\n'));
    this.problems = problems;
  }
}

/** An error that holds a single problem. */
export function problemError(place: Place, code: string, message: string, remedy: string): ProblemError {
  return new ProblemError([{ severity: 'error', code, ...place, message, remedy }]);
}

export function formatField(path: FieldPath): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`)).join('');
}

/** `file:line:column`, as editors and terminals link it. */
export function formatPlace({ file, line, column }: Place): string {
  return [plainText(file, LINE_LENGTH), line, column].filter((part) => part !== undefined).join(':');
}

/** `duel.yaml:14:31  script[0].damage.cause: unknown cause "lavva". Did you mean "lava"?`, safe for a terminal. */
export function formatProblem(problem: Problem): string {
  const text = [problem.field && `${plainText(problem.field, 200)}:`, problem.message, problem.remedy];
  return `${formatPlace(problem)}  ${plainText(text.filter(Boolean).join(' '), LINE_LENGTH)}`;
}

/** In file and line order, each once: a fault in a parent is met again through every child. */
export function tidyProblems(problems: Iterable<Problem>): Problem[] {
  const distinct = new Map<string, Problem>();
  for (const problem of problems) distinct.set(`${formatPlace(problem)} ${problem.field} ${problem.message}`, problem);
  return [...distinct.values()].sort(
    (a, b) =>
      Number(a.file > b.file) - Number(a.file < b.file) ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}

/** A user's word as a message quotes it. */
export function quote(word: string): string {
  return `"${plainText(word)}"`;
}
