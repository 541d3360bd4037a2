import { type Death, type HitResult, type PastHit, plainText, type Rules } from 'scathe';
import type { Player } from '../players/player.ts';
import type { DeathNotice, HitNotice, KillNotice } from '../protocol.ts';

type Details = Player['lastHits'][number] | undefined;

export function hitNotice({ target, attacker, cause, ability, effect, dealt, outcome, marks }: HitResult): HitNotice {
  const behind = { ...(ability !== null && { ability }), ...(effect !== null && { effect }) };
  return { target: target.id, attacker: attacker?.id ?? null, cause, dealt, outcome, marks, ...behind };
}

export function killNotice({ target, killer, assists, cause, message }: Death, locale?: string): KillNotice {
  const { world } = target;
  return {
    victim: target.id,
    killer: killer?.id ?? null,
    assists: assists.map(({ id }) => id),
    cause,
    text: world.format(message, locale),
    segments: world.segments(message, locale),
    message,
  };
}

export function deathNotice(death: Death, locale: string | undefined, victim: Player): DeathNotice {
  const { rules } = death.target.world;
  const details = detailsOf(death.recap, victim);
  return {
    ...killNotice(death, locale),
    recap: death.recap.map((hit, index) => recapLine(hit, details[index], rules)),
    drops: death.drops.map(({ item, count }) => ({ item, count })),
    showScreen: death.showScreen,
    respawnIn: victim.cooldown('respawn'),
  };
}

/** Pairs the two lists from their ends. A hit that only the recap has, as from an older save, gets none. */
function detailsOf(recap: readonly PastHit[], { lastHits }: Player): Details[] {
  const unpaired = [...lastHits];
  return recap
    .toReversed()
    .map((hit) => {
      const index = unpaired.findLastIndex(([dealt]) => dealt === hit.dealt);
      return index < 0 ? undefined : unpaired.splice(index)[0];
    })
    .reverse();
}

function recapLine(hit: PastHit, details: Details, rules: Rules): DeathNotice['recap'][number] {
  const { cause, attacker, weapon, effect, ability, dealt, secondsAgo } = hit;
  const [, marks = {}, healthAfter = null] = details ?? [];
  const means =
    (effect && rules.effects.get(effect)?.name) ??
    (weapon && (weapon.name ?? rules.items.get(weapon.item)?.name)) ??
    (ability && rules.abilities.get(ability)?.name);
  return {
    cause,
    by: attacker && plainText(rules.nameOf(attacker).text),
    with: means ? plainText(means) : null,
    dealt,
    healthAfter,
    secondsAgo,
    marks,
  };
}
