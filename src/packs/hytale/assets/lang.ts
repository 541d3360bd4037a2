import type { PackFile } from '../../files/find-packs.ts';
import type { Place } from '../../problems/index.ts';

export interface LangEntry {
  /** As the line has it. */
  readonly written: string;
  /** As assets refer to it: with the file's prefix. */
  readonly key: string;
  readonly text: string;
  readonly place: Place;
}

export interface LangFile {
  readonly locale: string;
  /** From the file's folders and name: `server` for `en-US/server.lang`. */
  readonly prefix: string;
  readonly entries: readonly LangEntry[];
  /** Lines that are neither an entry nor a comment. */
  readonly strayLines: readonly Place[];
}

/** `key = value` lines with `#` comments; a backslash at the end of a line continues it. */
export function parseLang({ path, file }: PackFile, content: string): LangFile {
  const [, , locale = '', ...names] = path.slice(0, -'.lang'.length).split('/');
  const prefix = names.join('.');
  const lines = content.split(/\r\n|\r|\n/).map((line) => line.trim());
  const entries: LangEntry[] = [];
  const strayLines: Place[] = [];
  for (let index = 0; index < lines.length; index++) {
    const place = { file, line: index + 1, column: 1 };
    let part = lines[index] ?? '';
    if (part === '' || part.startsWith('#')) continue;
    let line = '';
    for (; part.endsWith('\\'); part = lines[++index] ?? '') line += part.slice(0, -1);
    line += part;
    const equals = line.indexOf('=');
    if (equals < 1) {
      strayLines.push(place);
      continue;
    }
    const written = line.slice(0, equals).trim();
    const text = line.slice(equals + 1).trim();
    entries.push({ written, key: `${prefix}.${written}`, text, place: { ...place, field: written } });
  }
  return { locale: locale.replace('_', '-'), prefix, entries, strayLines };
}

/** Locale, then key. Some authors repeat the prefix in the key, so it is also found as written. */
export function indexTexts(files: readonly LangFile[]): Map<string, Map<string, LangEntry>> {
  const locales = new Map<string, Map<string, LangEntry>>();
  for (const { locale, prefix, entries } of files) {
    const texts = locales.get(locale) ?? new Map<string, LangEntry>();
    locales.set(locale, texts);
    for (const entry of entries) if (entry.written.startsWith(`${prefix}.`)) texts.set(entry.written, entry);
    for (const entry of entries) texts.set(entry.key, entry);
  }
  return locales;
}

export const CAUSE_TEXT_PREFIX = 'server.general.damageCauses.';

/** The key of the words for a cause in a death message. */
export function causeTextKey(cause: string): string {
  return CAUSE_TEXT_PREFIX + cause.toLowerCase();
}
