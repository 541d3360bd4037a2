import { InvalidArgumentError } from 'commander';
import { plainText } from '../engine/index.ts';
import type { Problem } from '../packs/index.ts';
import { formatPlace } from '../packs/problems/index.ts';

/** A warning that the pack's author means to keep. */
export interface Acceptance {
  readonly code: string;
  /** The end of the file's path. */
  readonly file: string;
}

export function acceptance(text: string, earlier: readonly Acceptance[] = []): Acceptance[] {
  const [, code, file] = /^([a-z-]+):(.+)$/.exec(text.trim()) ?? [];
  if (!code || !file)
    throw new InvalidArgumentError("Give a finding's code and its file, such as wrong-unit:Focus.json.");
  return [...earlier, { code, file: forward(file).replace(/^\.\//, '') }];
}

const forward = (path: string): string => path.replaceAll('\\', '/');

/** An error is never accepted. An acceptance that no longer meets anything is itself a warning. */
export function sift(
  findings: readonly Problem[],
  acceptances: readonly Acceptance[],
): Record<'findings' | 'accepted', Problem[]> {
  const covers = ({ code, file }: Acceptance, finding: Problem): boolean =>
    finding.severity !== 'error' && finding.code === code && `/${forward(finding.file)}`.endsWith(`/${file}`);
  const isAccepted = (finding: Problem): boolean => acceptances.some((each) => covers(each, finding));
  const idle = acceptances
    .filter((each) => !findings.some((finding) => covers(each, finding)))
    .map(
      ({ code, file }): Problem => ({
        severity: 'warning',
        code: 'unused-accept',
        file,
        message: `there is no ${code} warning here to accept.`,
        remedy: 'Remove or correct the --accept.',
      }),
    );
  return {
    findings: [...findings.filter((finding) => !isAccepted(finding)), ...idle],
    accepted: findings.filter(isAccepted),
  };
}

/** A workflow command. GitHub shows the first ten at their lines, and its log only the text, so that has the place too. */
export function annotation(finding: Problem): string {
  const { severity, code, file, line, column, field, message, remedy } = finding;
  const escaped = (text: string, special: RegExp): string => plainText(text, 2000).replace(special, encodeURIComponent);
  const properties = Object.entries({
    file: forward(file).replace(/^\.\//, ''),
    line,
    col: column,
    title: code,
  }).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${escaped(String(value), /[%:,]/g)}`));
  const text = [`${formatPlace(finding)}:`, field && `${field}:`, message, remedy].filter(Boolean).join(' ');
  return `::${severity === 'note' ? 'notice' : severity} ${properties.join(',')}::${escaped(text, /%/g)}`;
}
