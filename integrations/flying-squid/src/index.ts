export { attachCombat, type Combat } from './combat.ts';
export type { CombatOptions } from './options.ts';
export { type PluginSettings, server } from './plugin.ts';
