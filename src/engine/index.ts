// The package exports public.ts. The other names are for this project's packs, scenarios and lab.
export { OVERLAPS } from './effects/effect.ts';
export { fieldType } from './fields.ts';
export { SITUATIONS } from './messages/wording.ts';
export { openWorld } from './open-world.ts';
export * from './public.ts';
