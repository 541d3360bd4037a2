import { stringify } from 'csv-stringify/sync';
import { plainText } from '../engine/index.ts';

export type CsvRow = Readonly<Record<string, string | number | null>>;

const LONGEST_TEXT = 1000;

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers stay numbers. */
export function printCsv(columns: readonly string[], rows: readonly CsvRow[]): void {
  const cast = {
    string: (text: string) => ({ value: plainText(text, LONGEST_TEXT).trim(), escape_formulas: true, quoted: true }),
    number: (value: number) => String(Number(value.toPrecision(10))),
  };
  process.stdout.write(stringify([...rows], { header: true, columns: [...columns], cast }));
}
