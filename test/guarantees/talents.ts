/** Every part of the language, and turns, as content that fits any rules that have the spellbook. */
// biome-ignore format: one row a line
export function talents(rules) {
  const { health, defaultCause } = rules.settings;
  const harm = (amount, more = {}) => ({ damage: { [defaultCause]: amount }, ...more });
  return {
    events: { omen: {} },
    stats: {
      bulwark: { initial: 4, max: '6 + floor(insight / 2) + level(sturdy)', round: 'down' },
      fervor: { max: 'spirit.fraction * 4 + stacks(blight)', keep: 'full' },
    },
    species: { Wisp: { stats: { bulwark: { max: '2 + insight' } }, procs: [{ on: 'spawn', do: [{ effect: 'blight', to: 'self' }] }] } },
    traits: {
      sturdy: { maxLevel: 3, modifiers: [{ of: 'damageTaken', percent: -10, if: `${health}.fraction < 0.5` }, { stat: 'spirit', add: 'bulwark', if: 'has(blight)' }], steps: [{ absorb: { bulwark: 'hit.amount / 2' } }] },
      studious: { abilities: ['volley'], modifiers: [{ of: 'cast', ability: 'spell', add: -0.1 }, { of: 'cooldown', percent: -15 }, { of: 'cost', multiply: 0.5 }, { of: 'darts', add: 1 }, { of: 'seconds', percent: 20 }] },
      savage: { modifiers: [{ of: 'damage', add: 'fervor / 2' }], steps: [{ side: 'dealt', let: { die: '1d6' }, if: 'die > 4', amount: 'hit.amount + die', mark: 'savage', do: [{ effect: 'blight' }] }] },
      skittish: { procs: [{ on: 'healthLost', do: [{ delayCast: 'channeling ? -0.2 : 0.25', to: 'self' }] }, { on: 'omen', do: [{ stats: { bulwark: 'event.size' }, to: 'self' }] }], effectSteps: [{ effects: ['dazed'], chance: 0.5, miss: true }] },
      spiteful: { procs: [{ on: 'death', do: [harm('1d4', { to: 'foes', pick: `target.${health}` })] }, { on: 'turnEnd', if: '1d2 == 1', do: [{ cast: 'hex', to: 'foes' }] }], healSteps: [{ amount: 'event.amount + roll(0, 1)' }] },
    },
    effects: {
      blight: { overlap: 'count', maxStacks: 4, decays: 'turnStart', procs: [{ on: 'turnStart', by: 'applier', do: [harm('own.stacks')] }] },
      hexed: { turns: '1d2', decays: 'applier.turnEnd', seconds: '4 + insight', modifiers: [{ of: 'damageTaken', multiply: 1.5 }], pulse: { every: '1 / (1 + insight / 10)', do: [harm('1d2')] } },
      inspired: { overlap: 'count', seconds: 5, decays: 'cast', modifiers: [{ of: 'cost', multiply: 0 }], abilities: ['hex'] },
      aegis: { overlap: 'count', turns: 2, steps: [{ from: ['ability'], miss: true, spend: 1 }, { rescue: 3, spend: 9 }] },
    },
    abilities: {
      hex: { cooldownTurns: 1, let: { depth: '1d3' }, do: [{ effect: 'hexed' }, { effect: 'blight', stacks: 'depth' }, { effect: 'aegis', to: 'self', if: 'depth == 3' }] },
      volley: { flight: 'host', params: { darts: 2 }, cost: { spirit: 2 }, do: [harm('1d3', { times: 'params.darts' }), { emit: 'omen', args: { size: 'min(dealt, 2)' }, to: 'self' }] },
      surge: { cost: { bulwark: 'bulwark' }, cast: 0.2, flight: 0.6, let: { gust: 'roll(1, 2)' }, do: [harm('paid.bulwark * gust'), { effect: 'inspired', stacks: 2, to: 'self' }] },
    },
  };
}
