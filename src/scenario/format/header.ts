import { z } from 'zod';
import { RULE_SETS } from '../rule-sets.ts';
import { word } from './kit.ts';
import { isLocale } from './locale.ts';
import { anyOf } from './naming.ts';

/** What can be checked before the rules are known. A section left blank counts as left out. */
export const headerSchema = z
  .strictObject({
    $schema: z.string(),
    $Comment: z.unknown().describe('For notes in JSON, which has no comments'),
    title: z.string().describe('Printed above the fight'),
    rules: word(anyOf('rule set', RULE_SETS)).describe('A built-in rule set; basic by default'),
    module: z.string().min(1).describe('A file that exports rules of your own, in place of "rules". It is run as code'),
    seed: z.int().describe('Decides every roll; 0 by default'),
    locale: z.string().refine(isLocale, 'expected a locale such as de-DE.').describe('The language of death messages'),
    packs: z.array(z.string().min(1)).nullable().describe('Folders, zips or jars; absolute, or relative to this file'),
    gameplayConfig: z.string().describe('Hytale: which gameplay config of the packs applies'),
    options: z.unknown(),
    content: z.unknown(),
    restore: z.unknown().describe('What world.save() returned, to start from'),
    entities: z.unknown(),
    script: z.array(z.unknown()).nullable(),
  })
  .partial();

export type Header = z.output<typeof headerSchema>;
