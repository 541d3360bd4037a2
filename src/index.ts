export { createWorld } from './create-world.ts';
export * from './engine/public.ts';
export { type Basic, basic } from './rules/basic/index.ts';
