/** What content declares as `resistances` comes off after the game's own reductions. */
export function beforeResistances<const Step extends object>(
  steps: readonly Step[],
): (Step & { before: 'resistances' })[] {
  return steps.map((step) => ({ ...step, before: 'resistances' }));
}
