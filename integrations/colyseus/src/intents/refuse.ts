/** A class, so that nothing that `run` returns by chance, such as the outcome of `addEffect`, reads as a refusal. */
export class Refused {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** Return it from an intent's `run` to tell the sender why not. A refusal costs no cooldown. */
export function refuse(reason: string): Refused {
  return new Refused(reason);
}
