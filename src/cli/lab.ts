import { type Command, Option } from 'commander';
import { plainText } from '../engine/index.ts';
import { checkSources } from '../packs/load.ts';
import { ProblemError } from '../packs/problems/index.ts';
import { isGameFile } from '../scenario/module/game-file.ts';
import { wholeNumber } from './arguments.ts';
import { writeSite } from './lab-files.ts';
import { copyGameFile, watchGameFile } from './lab-game-file.ts';
import { buildModule, watchModule } from './lab-module.ts';
import { serveLab } from './lab-server.ts';
import { copyPacks, type Snapshot, sourcesIn } from './lab-snapshot.ts';
import { watchPack } from './lab-watch.ts';
import { moduleOption } from './open-rules.ts';
import { colors, plural, print, printProblems } from './output.ts';

interface Flags {
  port?: number;
  out?: string;
  module?: string;
}

const EXAMPLES = `
Examples:
  scathe lab
  scathe lab my-pack --port 8080
  scathe lab --module src/rules.ts
  scathe lab my-pack --out site`;

export function register(command: Command): void {
  command
    .argument('[packs...]', 'folders, zips or jars; the page reloads them when a file is saved')
    .addOption(moduleOption('the page runs them, and reloads them'))
    .option(
      '--port <number>',
      'the port on 127.0.0.1; 0 picks a free one (default: 4747 if free)',
      wholeNumber(0, 65535),
    )
    .addOption(new Option('--out <folder>', 'write the page as static files, and serve nothing').conflicts('port'))
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(paths: string[], { port, out, module }: Flags): Promise<void> {
  const snapshot = { packs: await copyPacks(paths, out !== undefined) };
  printProblems(snapshot.packs.flatMap(({ problems }) => problems));
  await (out === undefined ? serve(snapshot, module, port) : write(snapshot, module, out));
}

async function write(snapshot: Snapshot, modulePath: string | undefined, out: string): Promise<void> {
  const module =
    modulePath === undefined ? undefined : await (isGameFile(modulePath) ? copyGameFile : buildModule)(modulePath);
  if (module?.problems.length) throw new ProblemError(module.problems);
  await writeSite(out, { ...snapshot, module });
  const errors = (await checkSources(sourcesIn(snapshot.packs))).findings.filter(
    ({ severity }) => severity === 'error',
  );
  if (errors.length > 0) {
    const message = `the page will show ${plural(errors.length, 'error')} in the packs.`;
    printProblems([
      { severity: 'warning', code: 'pack-errors', file: out, message, remedy: '"scathe check" lists them.' },
    ]);
  }
  print(`Wrote the lab to ${plainText(out, 1000)}. Any static host can serve it, from any path.`);
}

async function serve(first: Snapshot, modulePath: string | undefined, port: number | undefined): Promise<void> {
  let snapshot = first;
  function update(part: Partial<Snapshot>): void {
    snapshot = { ...snapshot, ...part };
    server.publish(snapshot);
  }
  // Before anything is watched, so that a port in use leaves nothing running.
  const server = await serveLab(snapshot, port);
  try {
    const watch = isGameFile(modulePath ?? '') ? watchGameFile : watchModule;
    if (modulePath !== undefined) update({ module: await watch(modulePath, (module) => update({ module })) });
  } catch (error) {
    server.close();
    throw error;
  }
  printProblems(snapshot.module?.problems ?? []);
  await Promise.all(
    first.packs.map((pack, at) => watchPack(pack, (copy) => update({ packs: snapshot.packs.with(at, copy) }))),
  );
  const watching = first.packs.length > 0 || modulePath !== undefined ? 'Save a file, and the page follows. ' : '';
  print(`scathe lab: ${server.url}`, colors.dim(`${watching}Ctrl-C stops it.`));
}
