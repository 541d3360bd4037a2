import { type FileSource, memorySource } from 'scathe/packs';

const FOLDERS: Record<string, string> = {
  cause: 'Entity/Damage',
  stat: 'Entity/Stats',
  effect: 'Entity/Effects',
  item: 'Item/Items',
  interaction: 'Item/Interactions',
  root: 'Item/RootInteractions',
  projectile: 'Projectiles',
  shot: 'ProjectileConfigs',
  role: 'NPC/Roles',
  combat: 'NPC/Balancing',
  config: 'GameplayConfigs',
};

/** A pack in memory. `cause/Frost` is short for its file, and `en-US` for that locale's server.lang. */
export function hytalePack(assets: Record<string, unknown>, name = 'pack'): FileSource {
  const files = Object.entries(assets).map(([short, content]) => {
    const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
    return [fullPath(short), text];
  });
  return memorySource(name, Object.fromEntries(files));
}

function fullPath(short: string): string {
  if (/^[a-z]{2}-[A-Z]{2}$/.test(short)) return `Server/Languages/${short}/server.lang`;
  const [kind = '', ...rest] = short.split('/');
  return FOLDERS[kind] ? `Server/${FOLDERS[kind]}/${rest.join('/')}.json` : short;
}

export const GAME_MANIFEST = { 'manifest.json': { Group: 'Hytale', Name: 'Hytale' } };
export const PLUGIN_MANIFEST = { 'manifest.json': { Group: 'Test', Name: 'Plugin', Main: 'test.Plugin' } };

export const additive = (Amount: number) => [{ Amount, CalculationType: 'Additive' }];
export const multiplicative = (Amount: number) => [{ Amount, CalculationType: 'Multiplicative' }];

export const hit = (Physical, rest = {}) => ({
  Type: 'DamageEntity',
  DamageCalculator: { BaseDamage: { Physical } },
  ...rest,
});
export const wait = (RunTime, Next?) => ({ Type: 'Simple', RunTime, Next });
export const swing = (damage, before, after = 0) =>
  wait(before, { Type: 'Selector', RunTime: after, HitEntity: { Interactions: [hit(damage)] } });
export const weapon = (step, Cooldown?) => ({
  Weapon: {},
  Interactions: { Primary: { Cooldown, Interactions: [step].flat() } },
});
export const change = (StatModifiers, rest = {}) => ({ Type: 'ChangeStat', StatModifiers, ...rest });
export const paid = (Costs, Next, Failed?) => ({ Type: 'StatsCondition', Costs, Next, Failed });
