import { plainText } from '../../engine/index.ts';
import type { Reading } from '../../scenario/report/types.ts';
import { bar, colors, formatNumber } from '../output.ts';

/** One entry of the printed fight. */
export interface Row {
  readonly who?: string;
  /** With it, the row has a health bar. */
  readonly health?: Reading;
  readonly change?: string;
  readonly text: string;
  /** Further lines, under `text`. */
  readonly below?: readonly string[];
}

const BAR_WIDTH = 12;

export function healthBar({ value, min, max }: Reading): string {
  const fraction = max > min ? (value - min) / (max - min) : 0;
  const paint = fraction > 0.5 ? colors.green : fraction > 0.2 ? colors.yellow : colors.red;
  return paint(bar(fraction, BAR_WIDTH));
}

export function formatReading({ value, max }: Reading): string {
  // A sliver of health must not read as none.
  return `${value > 0 && value < 0.05 ? '<0.1' : formatNumber(value, 1)}/${formatNumber(max, 1)}`;
}

/** Any JSON, briefly: `x 1, y 64, z 0`. */
export function formatValue(value: unknown): string {
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value !== 'object' || value === null) return plainText(String(value));
  if (Array.isArray(value)) return `[${value.map(formatValue).join(', ')}]`;
  return 'key' in value && 'text' in value ? formatValue(value.text) : `(${formatFields(value)})`;
}

export function formatFields(fields: object): string {
  return Object.entries(fields)
    .map(([name, value]) => `${plainText(name)} ${formatValue(value)}`)
    .join(', ');
}
