import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Command, Option } from 'commander';
import { parse } from 'yaml';
import { plainText } from '../engine/index.ts';
import { problemError } from '../packs/problems/index.ts';
import { RULE_SETS, type RuleSetName } from '../scenario/rule-sets.ts';
import { print } from './output.ts';
import { starter } from './starter.ts';

const SCHEMA = 'scenario.schema.json';

export function register(command: Command): void {
  command
    .argument('[file]', 'where to write it, as YAML or JSON', 'scenario.yaml')
    .addOption(new Option('--rules <name>', 'the rule set').choices(RULE_SETS).default('basic'))
    .action(init);
}

function init(file: string, { rules }: { rules: RuleSetName }): void {
  const schema = schemaFrom(dirname(resolve(file)));
  const text = /\.json$/i.test(file)
    ? `${JSON.stringify({ $schema: schema, ...parse(starter(rules)) }, null, 2)}\n`
    : `# yaml-language-server: $schema=${schema}\n${starter(rules)}`;
  if (existsSync(file)) throw problemError({ file }, 'exists', 'exists already.', 'Name a new file: scathe init FILE');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { flag: 'wx' });
  const shown = plainText(file, Infinity);
  print(`Wrote ${shown}. To play it:`, `  scathe run ${/\s/.test(shown) ? `"${shown}"` : shown}`);
}

/** A project's own copy by a relative path, which holds on everyone's machine; or else this installation's. */
function schemaFrom(folder: string): string {
  const own = new URL(`../${SCHEMA}`, import.meta.url);
  for (let above = folder; above !== dirname(above); above = dirname(above)) {
    const copy = join(above, 'node_modules', 'scathe', 'dist', SCHEMA);
    const found = existsSync(copy) ? copy : join(above, 'dist', SCHEMA) === fileURLToPath(own) && fileURLToPath(own);
    if (found) return `./${relative(folder, found).replaceAll(sep, '/')}`.replace('./../', '../');
  }
  return own.href;
}
