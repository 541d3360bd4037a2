import { type SchemaType, schema, t } from '@colyseus/schema';
import { CombatState } from 'scathe-colyseus';

/** Movement is the game's own business, so it has its own part of the state. */
export const Pose = schema(
  { x: t.float32(), z: t.float32(), angle: t.float32(), blocking: t.boolean(), swings: t.uint8() },
  'Pose',
);
export type Pose = SchemaType<typeof Pose>;

export const ArenaState = CombatState.extend({ poses: t.map(Pose) }, 'ArenaState');
export type ArenaState = SchemaType<typeof ArenaState>;
