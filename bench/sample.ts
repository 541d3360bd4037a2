/** What one process reports. Contenders that do the same work must agree on `checksum`. */
export interface Sample {
  readonly value: number;
  readonly checksum?: number;
  /** Bytes, for the cases that also compare memory. */
  readonly memory?: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Nanoseconds for one of the `count` things that `round` does: the median of several rounds, after a warm-up. */
export function timeEach(count: number, round: () => void, rounds: number = 7): number {
  const times: number[] = [];
  for (let done = -3; done < rounds; done++) {
    const start = performance.now();
    round();
    if (done >= 0) times.push(((performance.now() - start) * 1e6) / count);
  }
  return median(times);
}

/** Live bytes, typed arrays included. Needs --expose-gc. */
export function liveBytes(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
