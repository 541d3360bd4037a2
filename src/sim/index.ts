export * from './browser.ts';
export { type FileOptions, simulateFile, sweepFile } from './threads/pool.ts';
