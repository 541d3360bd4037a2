import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** Vite's `build.license` covers the page's bundle, but not a worker's. */
export function workerLicenses(fileName: string): Plugin {
  return {
    name: 'worker-licenses',
    generateBundle(_options, bundle): void {
      const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const sections = new Map<string, string>();
      for (const [folder, name] of modules.map((id) => PACKAGE_FOLDER.exec(id) ?? [])) {
        if (folder === undefined || sections.has(folder)) continue;
        const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
        const { version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
        const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
        sections.set(folder, [`## ${name} - ${version} (${license})`, ...texts].join('\n\n'));
      }
      const source = `${['# Licenses', ...[...sections.values()].sort()].join('\n\n')}\n`;
      this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
