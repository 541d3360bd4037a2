import type { CauseDef, Content, Rules } from '../../engine/index.ts';
import type { TagTable } from '../../rules/java/data/tags.ts';
import { ProblemError, problemError } from '../problems/index.ts';
import type { Contents } from './contents.ts';
import { messagesOf } from './messages.ts';
import { missingEntries } from './references.ts';
import { mergeTags, resolveTags } from './tags.ts';

/** What the packs change in the rules that they join. */
export function toContent(name: string, contents: Contents, rules: Rules): Content {
  if (rules.options.damageTypeTags === undefined) {
    const message = 'is for Minecraft Java Edition, and these are not its rules.';
    throw problemError({ file: name }, 'wrong-game', message, 'Use the java rules.');
  }
  const earlier = tagsOf(rules);
  const missing = missingEntries(contents, [...rules.causes.keys(), ...Object.keys(earlier).map((tag) => `#${tag}`)]);
  if (missing.length > 0) throw new ProblemError(missing.map((problem) => ({ ...problem, severity: 'error' })));

  const tags = mergeTags(earlier, contents.tags);
  const byCause = tagsByCause(resolveTags(tags, contents.tags));
  const causes = new Map<string, CauseDef>();
  for (const { id, def, tags: had } of rules.causes.values()) {
    const now = byCause.get(id) ?? [];
    if (now.length !== had.size || now.some((tag) => !had.has(tag))) causes.set(id, { ...def, tags: now });
  }
  for (const { id, type } of contents.types) causes.set(id, { data: type, tags: byCause.get(id) ?? [] });
  return {
    causes: Object.fromEntries(causes),
    messages: messagesOf(contents.languages),
    options: { damageTypeTags: { initial: Object.fromEntries(tags) } },
  };
}

/** The tags as the game and earlier packs wrote them, with whatever `extend` has changed since. */
function tagsOf(rules: Rules): TagTable {
  const tags = mergeTags(rules.options.damageTypeTags, []);
  const written = tagsByCause(resolveTags(tags));
  const append = (tag: string, entry: string): void => void tags.set(tag, [...(tags.get(tag) ?? []), entry]);
  for (const { id, tags: has } of rules.causes.values()) {
    const had = written.get(id) ?? [];
    for (const tag of has) if (!had.includes(tag)) append(tag, id);
    for (const tag of had) if (!has.has(tag)) append(tag, `!${id}`);
  }
  return Object.fromEntries(tags);
}

function tagsByCause(members: ReadonlyMap<string, ReadonlySet<string>>): Map<string, string[]> {
  const byCause = new Map<string, string[]>();
  for (const [tag, ids] of members) {
    for (const id of ids) {
      const tags = byCause.get(id) ?? [];
      tags.push(tag);
      byCause.set(id, tags);
    }
  }
  return byCause;
}
