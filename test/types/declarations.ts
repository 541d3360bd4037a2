// Compiled against the installed package with --declaration, which fails on a type that no entry point exports.
import { basic, createWorld } from 'scathe';
import { hytale } from 'scathe/hytale';
import { java } from 'scathe/java';
import { lce } from 'scathe/lce';
import { diminishingReturns, downed, threat } from 'scathe/mechanics';
import { loadPacks } from 'scathe/packs';
import { loadScenario, runScenario } from 'scathe/scenario';
import { diff, rank } from 'scathe/sim';

export const rules = basic()
  .extend(threat())
  .extend(downed())
  .extend(diminishingReturns({ tags: ['stun'] }));
export const world = createWorld({ rules });
export const ada = world.spawn();
export const hit = world.damage(ada, { amount: 1 });
export const saved = [world.save(), world.exportEntity(ada), world.snapshot(), world.drainChanges()] as const;
export const modifiers = rules.items.get('sword')?.def.modifiers;

export const listed = [rules.abilities, [...rules.slots.keys()], hit.cause, ada.abilities] as const;
export const modded = createWorld({ rules: java().withPack(await loadPacks(['pack'])) });

export const causes = [hytale().causes.get('Fall'), lce().causes.get('fall'), java().causes.get('fall')] as const;
export const zombies = [lce().species.get('zombie')?.data, java().species.get('zombie')?.data] as const;

export const { played, leftOut } = (await loadPacks(['pack'])).coverage;
export const { weapons, armor, mobs, enchantments } = rank(java(), {});
export const { changed } = diff(java(), java());

export const { events } = runScenario(await loadScenario('fight.yaml'));
export const hits = events.filter((event) => event.type === 'hit');
export const heals = events.filter((event) => event.type === 'heal');
export const deaths = events.filter((event) => event.type === 'death');
export const casts = events.filter((event) => event.type === 'castStart');
export const effects = events.filter((event) => event.type === 'effectStart');
export const drops = deaths.map((death) => death.drops);
export const healths = hits.map((each) => each.health);
