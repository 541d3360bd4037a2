/** Two words share one of these if they differ by a letter added, lost, changed or moved. */
function shortenings(word: string): string[] {
  const lower = word.slice(0, 100).toLowerCase();
  return [lower, ...Array.from(lower, (_, index) => lower.slice(0, index) + lower.slice(index + 1))];
}

/** `Poison_T1` and `Poison_T2`, or `Portal_A` and `Portal_B`, are two of a series. */
function sameSeries(a: string, b: string): boolean {
  const stem = (word: string): string => word.replace(/\d+|_[A-Z]{1,3}(?=_|$)/g, '').replace(/_$/, '');
  return a.toLowerCase() !== b.toLowerCase() && stem(a) === stem(b);
}

/** `Text` is no slip for `Next`. */
function justRhyme(a: string, b: string): boolean {
  return a.length <= 5 && a.charAt(0).toLowerCase() !== b.charAt(0).toLowerCase();
}

/**
 * Finds the known word that a word is one slip of the fingers from. It is stricter than a suggestion, because here a
 * match raises an alarm, and a look-up costs the same however many words are known.
 */
export function slipFinder(known: Iterable<string>): (word: string) => string | undefined {
  const index = new Map<string, string>();
  for (const word of known) for (const short of shortenings(word)) index.set(short, word);
  return (word) =>
    shortenings(word)
      .map((short) => (short.length >= 3 ? index.get(short) : undefined))
      .find((candidate) => candidate !== undefined && !sameSeries(word, candidate) && !justRhyme(word, candidate));
}
