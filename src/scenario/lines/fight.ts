import { conditionsShape, entityShape, marksShape, type PriorityEntry, shapes } from '../../engine/index.ts';
import { about, checked } from '../format/file-shape.ts';
import { scenarioLimits } from '../limits.ts';
import { FIGHT_SECONDS, type FightPlan, playFight } from '../play/fight.ts';
import type { FighterPlan, Swing, Tactics } from '../play/fighter.ts';
import { AIMS } from '../play/priority-entry.ts';
import type { Verb } from './line.ts';

const { either, list, name, number, object, table, text } = shapes;

const pace = number(0.01);

const swing = checked(
  object<Swing>({
    move: about('A move of the held weapon', text),
    amount: about('Makes it a plain hit instead of a move', number(0, Infinity)),
    cause: about('The cause of a plain hit', name('cause')),
    spread: about('0.1 varies a plain hit by up to 10% either way', number(0)),
    marks: about('Marks for its hits', marksShape),
    every: about('Seconds from this swing to the next', pace),
  }),
  ({ move, amount, cause, spread }: Swing) =>
    (amount === undefined ? (cause ?? spread) : move) === undefined
      ? undefined
      : 'give either "move", or "amount" with its "cause" and "spread".',
);

const entry = object<PriorityEntry>(
  {
    ability: about('The ability to cast', name('ability')),
    target: about(`An entity, or one of: ${AIMS.join(', ')}`, text),
    ifSelf: about('Conditions on the fighter', conditionsShape),
    ifTarget: about('Conditions on the target', conditionsShape),
  },
  { required: ['ability'] },
);

const priority = checked(
  about('Abilities. The first that can be cast is cast', list(either(name('ability'), entry))),
  ({ length }) =>
    length === 0 || length > scenarioLimits.priority
      ? `expected 1 to ${scenarioLimits.priority} entries, found ${length}.`
      : undefined,
);

const tactics = {
  every: about(
    "Seconds between swings. With neither this nor `priority`, it plays its species' list, or else its usual attack",
    pace,
  ),
  moves: checked(
    about("Swings, used in turn. By default the weapon's first move", list(either(text, swing))),
    (moves) => (moves.length === 0 ? 'expected at least one move.' : undefined),
  ),
  priority,
  start: about('Seconds before it first swings or casts', number(0), 0),
  accuracy: about('The chance that a swing lands', number(0, 1), 1),
  target: about(
    'Attacked for as long as it lives. By default its threat target, or else the first living foe',
    entityShape,
  ),
};

function lackOfPace({ every, moves, accuracy }: Tactics): string | undefined {
  if (every !== undefined) return undefined;
  return (moves ?? accuracy) === undefined ? undefined : '"moves" and "accuracy" are for swings, which need "every".';
}

const pets = checked(
  about(
    'How its pets fight, unless they are listed as fighters. One that is summoned joins at once. Left out, they stand by',
    object<Tactics>(tactics),
  ),
  lackOfPace,
);
const fighter = checked(object<FighterPlan>({ ...tactics, pets }), lackOfPace);

const plan = object<FightPlan>(
  {
    seconds: checked(about('The time limit', number(0), FIGHT_SECONDS), (seconds) =>
      seconds === 0 ? 'expected more than 0, found 0.' : undefined,
    ),
    fighters: checked(about('How each one fights, by entity id', table(fighter)), (fighters) =>
      Object.keys(fighters).length > scenarioLimits.fighters
        ? `there are more than ${scenarioLimits.fighters} fighters, which is the limit.`
        : undefined,
    ),
  },
  { required: ['fighters'] },
);

export const fight: Verb<FightPlan> = {
  description: 'Fighters swing and cast until one side is left or time is up',
  betweenCalls: true,
  args: () => plan,
  play: playFight,
  seconds: ({ seconds = FIGHT_SECONDS }) => seconds,
};
