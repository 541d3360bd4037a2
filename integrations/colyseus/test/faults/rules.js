import { basic } from 'scathe';

export const rules = basic().extend({
  settings: { unarmed: { punch: { damage: { physical: 34 } } } },
  abilities: { zap: { cooldown: 0.3, do: [{ damage: { magic: 34 } }] } },
  deathSteps: [{ name: 'three-coins', run: (death) => void death.carried.slice(0, 3).map((coin) => death.drop(coin)) }],
});
