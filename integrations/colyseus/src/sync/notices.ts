import { type Death, type HitResult, type PastHit, plainText, type Rules } from 'scathe';
import type { DeathNotice, HitNotice, KillNotice } from '../protocol.ts';

export function hitNotice({ target, attacker, cause, dealt, outcome, marks }: HitResult): HitNotice {
  return { target: target.id, attacker: attacker?.id ?? null, cause, dealt, outcome, marks };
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

export function deathNotice(death: Death, locale: string | undefined, respawnIn: number): DeathNotice {
  const { rules } = death.target.world;
  return {
    ...killNotice(death, locale),
    recap: death.recap.map((hit) => recapLine(hit, rules)),
    drops: death.drops.map(({ item, count }) => ({ item, count })),
    showScreen: death.showScreen,
    respawnIn,
  };
}

function recapLine(hit: PastHit, rules: Rules): DeathNotice['recap'][number] {
  const { cause, attacker, weapon, effect, dealt, secondsAgo } = hit;
  const means = effect
    ? rules.effects.get(effect)?.name
    : weapon && (weapon.name ?? rules.items.get(weapon.item)?.name);
  return {
    cause,
    by: attacker && plainText(rules.nameOf(attacker).text),
    with: means ? plainText(means) : null,
    dealt,
    secondsAgo,
  };
}
