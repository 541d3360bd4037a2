import { type Problem, quote } from '../../problems/index.ts';
import { liveEntries } from '../schemas/building-blocks.ts';
import { isObject } from './document.ts';
import type { Interaction } from './interactions.ts';
import { mayRegisterIds } from './references.ts';
import { slipFinder } from './slips.ts';

/** The types of interaction in the game's schemas of February 2026. */
const GAME_TYPES = new Set(
  `AddItem ApplyEffect ApplyForce Bed BlockCondition BreakBlock BuilderTool Camera CameraShake CanBreakRespawnPoint
  CancelChain ChainFlag Chaining ChangeActiveSlot ChangeBlock ChangeFarmingStage ChangeStat ChangeStatWithModifier
  ChangeState Charging CheckUniqueItemUsage ClearEntityEffect Condition ContextualUseNPC CooldownCondition
  CycleBlockGroup DamageEntity DestroyBlock DestroyCondition Door EffectCondition EquipItem ExitInstance Explode
  FertilizeSoil FirstClick HarvestCrop HubPortal IncreaseBackpackCapacity IncrementCooldown Interrupt LaunchPad
  LaunchProjectile LearnRecipe MemoriesCondition ModifyInventory Mount MovementCondition OpenBenchPage OpenContainer
  OpenCustomUI OpenItemStackContainer OpenPage OpenProcessingBench Parallel PickBlock PickupItem PlaceBlock PlaceFluid
  PlacementCountCondition Portal PortalReturn PrefabSelectionInteraction PrefabSetAnchorInteraction Projectile
  RefillContainer RemoveEntity Repeat Replace ResetCooldown RunOnBlockTypes RunRootInteraction Seating Selector
  SendMessage Serial SetMemoriesCapacity Simple SpawnDeployableAtHitLocation SpawnDeployableFromRaycast SpawnMinecart
  SpawnNPC SpawnPrefab StartObjective StatsCondition StatsConditionWithModifier TeleportConfigInstance TeleportInstance
  Teleporter ToggleGlider TriggerCooldown TriggerSpawnMarkers UseBlock UseCaptureCrate UseCoop UseEntity UseNPC
  UseWateringCan Wielding`.split(/\s+/),
);

/** What such an interaction does is in a plugin's code. */
export function isPluginType(type: string | undefined): boolean {
  return type !== undefined && !GAME_TYPES.has(type);
}

const findSlip = slipFinder(GAME_TYPES);

/** Fields that only one type has. */
const TELLTALES = { Var: 'Replace', Costs: 'StatsCondition', ForkInteractions: 'Repeat', HitEntity: 'Selector' };

function typeByFields({ value }: Interaction): string | undefined {
  if (Array.isArray(value.Next)) return 'Chaining';
  if (isObject(value.Next) && liveEntries(value.Next).some(([key]) => /^[\d.]+$/.test(key))) return 'Charging';
  return Object.entries(TELLTALES).find(([field]) => value[field] !== undefined && value[field] !== null)?.[1];
}

/** Reports a type that is one slip from the game's own, or is left out. True for the latter. */
export function checkType(interaction: Interaction, problems: Problem[]): boolean {
  const { fields, origin, locate, missingParent } = interaction;
  const { Type } = fields;
  if (origin.isGame) return false;
  if (!Type?.trim()) {
    const meant = missingParent === undefined ? typeByFields(interaction) : undefined;
    if (meant === undefined) return false;
    const message = `this has the fields of a ${quote(meant)} interaction, but no Type.`;
    problems.push({
      severity: 'warning',
      code: 'missing-field',
      ...locate([]),
      message,
      remedy: `Add "Type": ${quote(meant)}.`,
    });
    return true;
  }
  const bare = Type.normalize('NFKC').trim();
  const meant = GAME_TYPES.has(Type) ? undefined : findSlip(bare);
  // A plugin may well call its own type after one of the game's.
  if (meant !== undefined && (meant.toLowerCase() === bare.toLowerCase() || !mayRegisterIds(origin))) {
    const message = `unknown type of interaction ${quote(Type)}.`;
    problems.push({
      severity: 'warning',
      code: 'unknown-id',
      ...locate(['Type']),
      message,
      remedy: `Did you mean ${quote(meant)}?`,
    });
  }
  return false;
}
