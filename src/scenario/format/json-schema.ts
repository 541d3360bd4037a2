import { z } from 'zod';
import type { Loose } from '../../engine/index.ts';
import { VERBS } from '../lines/verbs.ts';
import { loadRuleSet, RULE_SETS } from '../rule-sets.ts';
import { contentSchema } from './content.ts';
import { headerSchema } from './header.ts';
import { editorKit, type Kit } from './kit.ts';
import { entity, fields } from './values.ts';

function scenarioSchema(kit: Kit): z.ZodType {
  const verbs = Object.entries(VERBS).map(([name, verb]) => [name, verb.args(kit).describe(verb.description)]);
  const line = z.strictObject(Object.fromEntries(verbs)).partial().meta({ minProperties: 1, maxProperties: 1 });
  return z
    .looseObject({
      options: fields(kit, kit.rules.optionFields, {}).nullable().describe("The rule set's options"),
      content: contentSchema(kit).nullable().describe('Your own stats, causes, effects, items and messages'),
      entities: kit.table(entity(kit).nullable()).nullable().describe('Who is there at the start, by id'),
      script: z.array(line).nullable().describe('Each line is one call of the library'),
    })
    .partial();
}

/** The JSON Schema for editors. Options, state, actions and suggested ids follow the file's `rules`. */
export async function jsonSchema(): Promise<object> {
  const parts: Record<string, z.ZodType> = {
    header: headerSchema.extend({ rules: z.enum(RULE_SETS).optional().describe('basic by default') }),
    module: scenarioSchema(editorKit(await loadRuleSet('basic'), true)),
  };
  for (const name of RULE_SETS) parts[name] = scenarioSchema(editorKit(await loadRuleSet(name), false));
  const options = { target: 'draft-7', io: 'input', reused: 'ref' } as const;
  const { $schema, properties, definitions }: Loose = z.toJSONSchema(z.object(parts), options);
  const branch = (condition: object, name: string): object =>
    Object.fromEntries([
      ['if', condition],
      ['then', properties[name]],
    ]);
  const uses = (name: string): object => ({
    properties: { rules: { const: name }, module: false },
    required: name === 'basic' ? [] : ['rules'],
  });
  return {
    $schema,
    title: 'scathe scenario',
    ...properties.header,
    allOf: [branch({ required: ['module'] }, 'module'), ...RULE_SETS.map((name) => branch(uses(name), name))],
    definitions,
  };
}
