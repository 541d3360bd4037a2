import { z } from 'zod';
import type { Fields, Loose } from '../../engine/index.ts';
import { anyOf } from '../format/naming.ts';
import { entity, entityId, fields, identity, vector } from '../format/values.ts';
import { isTable } from '../source/parse.ts';
import { defineVerb } from './line.ts';
import { targetOr } from './on-target.ts';

export const spawn = defineVerb({
  description: 'Adds an entity',
  args: (kit) => entity(kit).extend({ id: entityId.optional() }),
  play: (stage, options) => stage.spawn(options),
});

export const despawn = defineVerb({
  description: 'Removes an entity, with no death and no drops',
  args: () => targetOr({}),
  play: (stage, { target }) => stage.world.despawn(stage.entity(target)),
});

export const importEntity = defineVerb({
  description: 'Adds an entity from what world.exportEntity() returned',
  args: () => z.strictObject({ saved: z.unknown(), id: entityId.optional() }),
  play: (stage, { saved, id }) => stage.world.importEntity(saved, { id }),
});

export const update = defineVerb({
  description: "Changes an entity's name, team, tags or data",
  args(kit) {
    const { name, team, tags, data } = identity(kit);
    return z.strictObject({ name, team, tags, data }).partial().extend({ target: entityId });
  },
  play: (stage, { target, ...changes }) => stage.world.update(stage.entity(target), changes),
});

export const state = defineVerb({
  description: 'Reports facts that last, such as a position or a raised guard',
  args(kit) {
    const { stateFields } = kit.rules;
    return fields(kit, stateFields, { target: entityId, with: fields(kit, stateFields, {}).optional() });
  },
  play: (stage, { target, with: more, ...facts }) => stage.world.setState(stage.entity(target), { ...facts, ...more }),
});

export const act = defineVerb({
  description: 'Reports something that just happened, such as a landing',
  args(kit): z.ZodType<Loose> {
    const actions = anyOf('action', [...kit.rules.actions.keys()]);
    const withParams = (params: Fields, action: z.ZodType): z.ZodType =>
      fields(kit, params, { target: entityId, action, with: fields(kit, params, {}).optional() });
    const each = Array.from(kit.rules.actions, ([name, { params, description }]) =>
      withParams(params, z.literal(name).meta({ description })),
    );
    if (kit.open) return withParams({}, z.string());
    const known = (given: unknown, context: z.core.$RefinementCtx): unknown => {
      if (!isTable(given)) return given;
      const named = kit.word(actions).safeParse(given.action ?? '');
      if (named.success) return { ...given, action: named.data };
      context.addIssue({ code: 'custom', path: ['action'], message: named.error.issues[0]?.message });
      return z.NEVER;
    };
    return z.preprocess(known, each.length === 0 ? z.strictObject({}) : z.discriminatedUnion('action', each as Loose));
  },
  play: (stage, { target, action, with: more, ...args }) =>
    stage.world.act(stage.entity(target), action, { ...args, ...more } as Loose),
});

export const respawn = defineVerb({
  description: 'Brings a dead entity back',
  args: () =>
    targetOr({
      at: z
        .union([vector, z.literal('ask')])
        .nullable()
        .describe('The place, instead of the one that the rules pick; "ask" sends a respawnRequest event'),
    }),
  play(stage, { target, at }) {
    if (at === 'ask') stage.askWhereToRespawn(stage.entity(target));
    else stage.world.respawn(stage.entity(target), { at: at as Loose });
  },
});
