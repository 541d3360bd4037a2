import { ARGUMENTS } from '../../rules/java/messages/translation.ts';

/** `%%`, or a placeholder. The game reads `%d` and `%.1f` as `%s`. */
export const PLACEHOLDER = /%%|%(?:(\d+)\$)?(?:s|[\d.]*[df])/g;

/** A language file's text as runs of words and the numbers of arguments, which count from 1. */
export function splitTemplate(template: string): (string | number)[] {
  const parts: (string | number)[] = [];
  let words = '';
  let next = 1;
  let end = 0;
  for (const { 0: whole, 1: number, index } of template.matchAll(PLACEHOLDER)) {
    words += template.slice(end, index);
    end = index + whole.length;
    if (whole === '%%') words += '%';
    else {
      parts.push(words, number === undefined ? next++ : Number(number));
      words = '';
    }
  }
  return [...parts, words + template.slice(end)];
}

/** `%s was %2$s's` becomes `{victim} was {attacker}''s`. An argument that no death has makes the text unusable. */
export function toMessageSyntax(template: string): string {
  return splitTemplate(template)
    .map((part) => (typeof part === 'string' ? quoted(part) : `{${ARGUMENTS[part - 1] ?? 'unknown'}}`))
    .join('');
}

function quoted(words: string): string {
  // Between two quoted braces, the closing and the opening quote already read as one apostrophe.
  return words.replace(/[{}]+|'+/g, (run, at: number) => {
    if (!run.startsWith("'")) return `'${run}'`;
    const betweenBraces = /^[{}]{2}$/.test(`${words[at - 1]}${words[at + run.length]}`);
    return "''".repeat(betweenBraces ? run.length - 1 : run.length);
  });
}
