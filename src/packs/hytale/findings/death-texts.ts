import { type Problem, quote } from '../../problems/index.ts';
import type { Asset } from '../assets/asset-reader.ts';
import { CAUSE_TEXT_PREFIX, causeTextKey, type LangEntry } from '../assets/lang.ts';
import type { Model } from '../assets/model.ts';
import { slipFinder } from '../assets/slips.ts';
import { note, warning } from './finding.ts';

const PLACEHOLDER = /\{[^{}]*\}|%(\d+\$)?s/;

/** Causes and effects that would kill with no words of their own, and words that will show wrongly. */
export function deathTexts(model: Model): Problem[] {
  const texts = new Map([...model.texts.values()].flatMap((locale) => [...locale]));
  const effectKeys = model.effects.flatMap((effect) => {
    const field = effect.fields.DeathMessageKey === undefined ? 'Locale' : 'DeathMessageKey';
    const key = effect.fields[field];
    return key === undefined ? [] : [{ effect, field, key }];
  });
  const isDeathKey = new Set(effectKeys.map(({ key }) => key));
  const entries = [...model.texts.values()].flatMap((locale) => [...locale]);
  const shown = entries.filter(([key]) => key.startsWith(CAUSE_TEXT_PREFIX) || isDeathKey.has(key));

  const findMisplaced = misplacedFinder(model, [...texts.values()]);
  const causes = model.causes.filter(
    ({ id }) => !model.references.builtIn('cause', id) && !texts.has(causeTextKey(id)),
  );
  const report = model.gameIsLoaded ? warning : note;
  return [
    ...causes.map((cause) => missingCauseText(cause, findMisplaced(cause.id))),
    ...effectKeys
      .filter(({ key }) => !texts.has(key))
      .map(({ effect, field, key }) => {
        const remedy = "Add it to Server/Languages/en-US/server.lang, unless it is one of the game's own.";
        return report(effect.locate([field]), 'no-death-text', `no language file has ${quote(key)}.`, remedy);
      }),
    ...shown.flatMap(([, { text, place }]) => {
      const [placeholder] = PLACEHOLDER.exec(text) ?? [];
      if (placeholder === undefined) return [];
      const message = `nothing fills the placeholder ${placeholder}: this text is only the name of what killed.`;
      return [warning(place, 'placeholder', message, 'Write just the name, such as "starvation".')];
    }),
  ];
}

function missingCauseText({ id, locate }: Asset<unknown>, misplaced: LangEntry | undefined): Problem {
  const key = causeTextKey(id).replace(/^server\./, '');
  if (misplaced) {
    const message = `the cause ${quote(id)} has no death text, and this looks meant for it.`;
    return warning(misplaced.place, 'text-prefix', message, `Write the key as ${key}, in server.lang.`);
  }
  const remedy = `Add "${key} = ..." to Server/Languages/en-US/server.lang.`;
  return warning(locate([]), 'no-death-text', `the cause ${quote(id)} has no death text.`, remedy);
}

/** Finds a text that ends in a cause's name, or nearly so, under a prefix that speaks of causes but is not looked up. */
function misplacedFinder(model: Model, entries: readonly LangEntry[]): (cause: string) => LangEntry | undefined {
  const byName = new Map<string, LangEntry>();
  for (const entry of entries) {
    const name = entry.key.slice(entry.key.lastIndexOf('.') + 1).toLowerCase();
    const inUse = entry.key === causeTextKey(name) && model.references.find('cause', name) !== undefined;
    if (/damage|cause/i.test(entry.key.slice(0, -name.length)) && !/deathCause\./.test(entry.key) && !inUse) {
      byName.set(name, entry);
    }
  }
  const findSlip = slipFinder(byName.keys());
  return (cause) => byName.get(cause.toLowerCase()) ?? byName.get(findSlip(cause) ?? '');
}
