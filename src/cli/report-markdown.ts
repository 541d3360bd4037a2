import { plainText } from '../engine/index.ts';
import type { DifferencePart } from './words/difference.ts';

/** A pack's words must not become links, HTML, mentions or table cells. */
export function escaped(text: string): string {
  return plainText(text, 1000)
    .trim()
    .replace(/[\\`*_[\]<>|~&#$]/g, '\\$&')
    .replace(/@|:(?=\/)|(?<=www)\./gi, '$&&#8203;');
}

export function markdownOf(parts: readonly DifferencePart[]): string {
  return parts.flatMap(paragraphsOf).join('\n\n');
}

function paragraphsOf(part: DifferencePart): string[] {
  switch (part.kind) {
    case 'changes': {
      const rows = part.subjects.flatMap(({ title, rows }) =>
        rows.map((cells, at) => `| ${[at === 0 ? title : '', ...cells].map(escaped).join(' | ')} |`),
      );
      return [
        ['| What | Figure | From | To | Change |', '|---|---|--:|--:|--:|', ...rows].join('\n'),
        ...part.subjects.flatMap(({ note }) => (note ? escaped(note) : [])),
      ];
    }
    case 'list':
      return [`**${part.title}:** ${part.rows.map((cells) => escaped(cells.join(' '))).join(', ')}`];
    case 'notes':
      return part.notes.map(escaped);
  }
}
