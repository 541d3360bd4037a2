import { InvalidArgumentError } from 'commander';
import { isLocale } from '../scenario/format/locale.ts';

export function wholeNumber(
  min: number = Number.MIN_SAFE_INTEGER,
  max: number = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    if (!/^[+-]?\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
    const value = Number(text);
    if (value < min || value > max) throw new InvalidArgumentError(`Give a number from ${min} to ${max}.`);
    return value;
  };
}

export function locale(text: string): string {
  if (!isLocale(text)) throw new InvalidArgumentError('Give a locale such as de-DE or de_de.');
  return text;
}
