import { ScatheError } from 'scathe';
import { attachCombat } from './combat.ts';
import type { Client, Server } from './host.ts';
import { type CombatOptions, rulesFor } from './options.ts';

/** The plugin's entry under `plugins` in the server's settings. */
export interface PluginSettings extends CombatOptions {
  /** Folders, zips or jars, absolute or from the working directory. */
  packs?: string[];
  disabled?: boolean;
}

async function start(serv: Server, { packs = [], disabled: _, ...options }: PluginSettings): Promise<void> {
  if (!Array.isArray(packs)) throw new ScatheError('packs must be a list of paths', ['packs']);
  let rules = rulesFor(serv, options.rules ?? (packs.length > 0 ? 'java' : undefined));
  if (packs.length > 0) {
    const { loadPacks } = await import('scathe/packs');
    rules = rules.withPack(await loadPacks(packs));
  }
  attachCombat(serv, { ...options, rules });
}

/** flying-squid calls this for a plugin that its settings name, before its own plugins have all loaded. */
export function server(this: { settings?: PluginSettings }, serv: Server): void {
  const turnAway = (client: Client): void => client.end('Server is still starting');
  serv._server.on('connection', turnAway);
  queueMicrotask(async () => {
    try {
      await start(serv, this.settings ?? {});
      serv._server.off('connection', turnAway);
    } catch (error) {
      // A server that went on without its rules would look fine and play wrong.
      console.error('scathe-flying-squid:', error instanceof ScatheError ? error.message : error);
      process.exit(1);
    }
  });
}
