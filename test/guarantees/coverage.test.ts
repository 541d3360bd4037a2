import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fightsUnder } from './arbitraries.ts';
import { Host } from './host.ts';
import { RULE_SETS } from './rule-sets.ts';
import { withSpells } from './spellbook.ts';

/** What a property about casts would prove nothing without. */
const MOMENTS = {
  started: ({ type, event }) => type === 'castStart' && event.seconds > 0,
  finished: ({ type, event }, rules) => type === 'castFinish' && rules.abilities.get(event.ability).def.cast > 0,
  channelled: ({ type, event }, rules) => type === 'castFinish' && rules.abilities.get(event.ability).def.channel,
  interrupted: ({ type }) => type === 'castInterrupt',
  landed: ({ type, event }, rules) => type === 'hit' && rules.abilities.get(event.ability)?.def.flight > 0,
  proc: ({ type, event }) => type === 'hit' && event.marks.proc,
  turnProc: ({ type, event }) => type === 'hit' && event.effect === 'blight',
  dataStep: ({ type, event }) => type === 'hit' && event.marks.savage,
  hostShot: ({ type, event }) => type === 'hit' && event.ability === 'volley',
  queued: ({ outcome }) => outcome === 'queued',
};

it.each(Object.entries(RULE_SETS))('the fights that are drawn under %s really cast', (_name, plain) => {
  const rules = withSpells(plain);
  const story = fc.sample(fightsUnder(rules), { seed: 1, numRuns: 25 }).flatMap((fight) => {
    const host = new Host(rules, fight);
    return [...fight.calls.map((call) => ({ outcome: host.call(call)?.outcome })), ...host.events];
  });
  const counts = Object.entries(MOMENTS).map(([name, is]) => [name, story.filter((each) => is(each, rules)).length]);
  expect(counts.filter(([, count]) => count < 2)).toEqual([]);
});
