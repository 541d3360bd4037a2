export type Game = 'hytale' | 'java';

/** What a game makes of a path, from a pack's root on. */
interface Layout {
  /** The files that the game parses. The first group that matches names their kind. */
  readonly data: RegExp;
  /** Data that bears on no fight and is no strict JSON, or comes in any amount. It is never read, as art is not. */
  readonly bulk?: RegExp;
  /** A load goes on without one of these if it is broken. */
  readonly optional: RegExp;
}

export const LAYOUTS: Record<Game, Layout> = {
  hytale: {
    data: /^(?:Server\/((?:Entity|Item|NPC)\/[^/]+|[^/]+)\/.*\.(?:json|lang)|(?:manifest|scathe)\.json)$/is,
    bulk: /^Server\/(?:Prefabs|World)\/|\.prefab\.json$/i,
    optional: /^Server\/(?:Languages|NPC|Projectiles|ProjectileConfigs)\//i,
  },
  java: {
    data: /^(?:data\/[^/]+\/([^/]+)\/.*\.(?:json|mcfunction)|assets\/[^/]+\/(lang)\/.*\.json|pack\.mcmeta)$/s,
    optional: /^(?:assets\/|data\/[^/]+\/(?:enchantment|tags\/(?:enchantment|entity_type|item))\/|pack\.mcmeta$)/,
  },
};

/** Whether the file is one that a load or a check may read. */
export function isReadable(game: Game, path: string): boolean {
  const { data, bulk } = LAYOUTS[game];
  return data.test(path) && !bulk?.test(path);
}
