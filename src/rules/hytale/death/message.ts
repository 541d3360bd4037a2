import { type Death, type Message, type MessageName, plainText, type World } from '../../../engine/index.ts';
import type { Known } from '../vocabulary.ts';

type Undescribed = Omit<Death<Known>, 'message'>;

/** What the engine chooses when neither the cause nor the effect has a wording of its own. */
const UNWORDED = 'death.default';
const PREFIX = 'death.source.';

/** `Frost_Bite` and `FrostBite` become "frost bite". */
function inWords(id: string): string {
  return plainText(id.replace(/(?<=[a-z])(?=[A-Z])|_+/g, ' ').toLowerCase());
}

/** What killed, as a noun: the text of a pack's language file, or else words made from the id. */
function nounOf({ cause, effect }: Undescribed, { rules }: World<Known>): MessageName {
  const pulsing = effect === null ? undefined : rules.effects.get(effect);
  const { name, nameKey } = rules.causes.get(cause)?.def ?? {};
  const ofCause = {
    text: name ?? `${inWords(cause)} damage`,
    key: nameKey ?? `server.general.damageCauses.${cause.toLowerCase()}`,
  };
  if (pulsing === undefined) return ofCause;
  const { def, data, id } = pulsing;
  // An effect that drains Health directly has no cause to name.
  const drained = def.pulse?.damage === undefined && cause === rules.settings.causeless;
  if (!drained && data.deathKey === undefined) return ofCause;
  return { text: def.name ?? inWords(id), key: data.deathKey ?? def.nameKey };
}

function sourceOf(death: Undescribed, world: World<Known>): string {
  const { target, attacker, direct, command, environment, effect, cause } = death;
  const byOther = attacker !== null && attacker.id !== target.id;
  if (command !== null) return (attacker ?? direct) === null ? 'command' : 'sender';
  if (effect !== null) return byOther ? 'effect' : 'cause';
  if (byOther) return direct === null ? 'entity' : 'projectile';
  if (attacker === null && direct !== null) return 'entity';
  if (environment !== null) return 'environment';
  return cause === world.rules.settings.causeless ? 'none' : 'cause';
}

/** The source decides the sentence, unless the cause or the effect has one of its own. */
export function describeDeath(death: Undescribed, chosen: Message, world: World<Known>): Message {
  if (chosen.key !== UNWORDED) return chosen;
  return { key: PREFIX + sourceOf(death, world), args: { ...chosen.args, cause: nounOf(death, world) } };
}

/** The short form for the death screen, such as "Killed by Skeleton". A message that has none serves as it is. */
export function reasonOf(message: Message): Message {
  if (!message.key.startsWith(PREFIX)) return message;
  return { ...message, key: `deathScreen.${message.key.slice(PREFIX.length)}`, fallbacks: [message.key] };
}
