import { checkTags, copyJson, optionalText } from '../checks.ts';
import type { Core } from '../core.ts';
import { unknown } from '../errors.ts';
import { type FieldInput, type Fields, type FieldValues, readAll, readGiven } from '../fields.ts';
import { Changed } from '../sync/changes.ts';
import type { Loose, Vocabulary } from '../vocabulary.ts';
import type { World } from '../world.ts';
import type { Body } from './body.ts';
import type { Entity } from './entity.ts';

export const BASE_STATE: Fields = {
  position: { initial: null, type: 'vector' },
  facing: { initial: null, type: 'vector', keep: true, description: 'The direction that the entity looks in' },
  invulnerable: { initial: false, keep: true },
};

export function setState(core: Core, body: Body, given: object): void {
  const { book } = core;
  const changes: Record<string, unknown> = {};
  const previous: Record<string, unknown> = {};
  let changed: number = Changed.nothing;
  for (const [name, value] of Object.entries(readGiven(book.state, given, 'state', [], book.lookUp))) {
    if (body.state[name] === value) continue;
    if (!book.state[name]!.internal) {
      changed = Changed.state;
      changes[name] = value;
      previous[name] = body.state[name];
    }
    body.ownState()[name] = value;
    core.touch(body, changed);
  }
  if (changed === Changed.state) core.events.post('state', { target: body, changes, previous });
}

/** Back to the defaults, but for the fields that are kept across lives. */
export function resetState(core: Core, body: Body): void {
  const { state, initialState } = core.book;
  const old = body.state;
  body.state = initialState;
  if (old === initialState) return;
  for (const name in state)
    if (state[name]!.keep && old[name] !== initialState[name]) body.ownState()[name] = old[name];
}

export interface IdentityChanges {
  name?: string | null;
  team?: string | null;
  /** Replaces all its tags. */
  tags?: readonly string[];
  data?: unknown;
}

export function updateIdentity(core: Core, body: Body, changes: IdentityChanges): void {
  const { name = body.name, team = body.team, tags = body.tags } = changes;
  const data = changes.data === undefined ? body.data : copyJson(changes.data, ['data']);
  const checked = { name: optionalText(name, 'name'), team: optionalText(team, 'team'), data };
  body.setTags(checkTags(tags, ['tags']));
  Object.assign(body, checked);
  core.touch(body, Changed.identity);
}

/** Something that the host reports as it happens, such as a landing or a meal. */
export interface Action<Params extends Fields = Fields, V extends Vocabulary = Vocabulary> {
  description?: string;
  params: Params;
  run(entity: Entity<V>, args: FieldValues<Params>, world: World<V>): void;
}

export type ActionInput<Of> = Of extends { params: infer Params } ? FieldInput<Params> : never;

export function defineAction<const Params extends Fields, V extends Vocabulary = Vocabulary>(
  action: Action<Params, V>,
): Action<Params, Loose> {
  return action;
}

/** The dead do nothing. */
export function act(core: Core, body: Body, name: string, given: object): void {
  const { actions, lookUp } = core.book;
  const action = actions.get(name);
  if (action === undefined) throw unknown('action', name, actions.keys(), ['action']);
  const args = readAll(action.params, given, 'parameter', [], lookUp);
  if (body.alive) action.run(body, args, core.world);
}
