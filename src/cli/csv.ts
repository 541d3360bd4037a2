import { plainText } from '../engine/index.ts';

export type CsvRow = Readonly<Record<string, string | number | boolean | null | undefined>>;

const LONGEST_TEXT = 1000;

export function printCsv(columns: readonly string[], rows: readonly CsvRow[]): void {
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  process.stdout.write(lines.map((cells) => `${cells.map(cell).join(',')}\n`).join(''));
}

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers stay numbers. */
function cell(value: CsvRow[string]): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(10)));
  const text = plainText(String(value ?? ''), LONGEST_TEXT).trim();
  return text && `"${text.replace(/^[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
}
