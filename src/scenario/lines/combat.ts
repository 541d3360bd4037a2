import { z } from 'zod';
import type { AttackOptions, Blow, Entity, Loose, SourceOptions, World } from '../../engine/index.ts';
import type { Kit } from '../format/kit.ts';
import { anyOf } from '../format/naming.ts';
import { actor, amount, entityId, item, marks, vector } from '../format/values.ts';
import type { Stage } from '../play/stage.ts';
import { defineVerb } from './line.ts';
import { onTarget, targetOr } from './on-target.ts';

const source = (kit: Kit) => ({
  cause: kit.id('cause'),
  attacker: actor.describe('Gets the credit'),
  direct: actor.describe('What touched the target, such as { species: Arrow }'),
  weapon: item(kit).nullable(),
  environment: z.string().nullable().describe('A part of the world, such as lava'),
  command: z.string().nullable(),
  effect: kit.id('effect').nullable(),
});

const extras = (kit: Kit) => ({
  from: vector.nullable(),
  marks: marks(kit).describe('Facts for the steps to read, such as { headshot: true }'),
  data: z.unknown(),
});

const blow = (kit: Kit) =>
  z
    .strictObject({ ...source(kit), ...extras(kit), spread: amount.describe('0.1 varies it by up to 10% either way') })
    .partial()
    .extend({ target: entityId, amount });

const swing = (kit: Kit) =>
  z
    .strictObject({ move: z.string(), direct: actor, ...extras(kit) })
    .partial()
    .extend({ attacker: entityId, target: entityId });

/** Ids become the entities that they name now. */
function cast(stage: Stage, { target: _target, ...args }: Loose): Blow & SourceOptions & AttackOptions {
  return {
    ...args,
    attacker: stage.actor(args.attacker, 'attacker'),
    direct: stage.actor(args.direct, 'direct'),
    from: args.from && { x: 0, y: 0, z: 0, ...args.from },
    data: stage.withEntities(args.data),
  };
}

/** The move as the attacker's weapon spells it, if it has one of that name. */
export function findMove(world: World, attacker: Entity, name: string): string | undefined {
  const moves = world.moves(attacker);
  return Object.hasOwn(moves, name) ? name : anyOf('move', Object.keys(moves)).find(name);
}

function attackOf(stage: Stage, args: z.output<ReturnType<typeof swing>>): [Entity, Entity, AttackOptions] {
  const attacker = stage.entity(args.attacker, 'attacker');
  const move = args.move === undefined ? undefined : (findMove(stage.world, attacker, args.move) ?? args.move);
  return [attacker, stage.entity(args.target), { ...cast(stage, { ...args, attacker: undefined }), move }];
}

export const damage = defineVerb({
  description: 'Deals one hit',
  args: blow,
  play: (stage, args) => stage.world.damage(stage.entity(args.target), cast(stage, args)),
});

export const preview = defineVerb({
  description: 'Shows what a hit would do, and changes nothing',
  args: blow,
  play(stage, args) {
    const hit = stage.world.preview(stage.entity(args.target), cast(stage, args));
    stage.observer?.preview(hit);
  },
});

export const attack = defineVerb({
  description: 'Lands one move of the held weapon',
  args: swing,
  play: (stage, args) => stage.world.attack(...attackOf(stage, args)),
});

export const previewAttack = defineVerb({
  description: 'Shows what an attack would do, and changes nothing',
  args: swing,
  play(stage, args) {
    for (const hit of stage.world.previewAttack(...attackOf(stage, args)).hits) stage.observer?.preview(hit);
  },
});

export const kill = defineVerb({
  description: 'Kills without a hit, so that nothing can prevent it',
  args: (kit) => targetOr(source(kit)),
  play: (stage, args) => stage.world.kill(stage.entity(args.target), cast(stage, args)),
});

export const protect = defineVerb({
  description: 'Sets the seconds of spawn protection that are left',
  args: () => onTarget({ seconds: amount }),
  play: (stage, { target, seconds }) => stage.world.protect(stage.entity(target), seconds),
});

export const extendCredit = defineVerb({
  description: 'Makes those who hurt the target count for longer',
  args: () => onTarget({ seconds: amount }),
  play: (stage, { target, seconds }) => stage.world.extendCredit(stage.entity(target), seconds),
});
