import { defineConfig, type Plugin } from 'vite';
import { CONTENT_POLICY, INDEX_FILE, type PackIndex } from '../src/cli/lab-protocol.ts';
import { workerLicenses } from './worker-licenses.ts';

const NO_PACKS: PackIndex = { live: false, version: '', packs: [], problems: [] };

/** Lets the built folder be hosted as it is. */
const standalone: Plugin = {
  name: 'standalone',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY } },
  ],
  generateBundle(): void {
    this.emitFile({ type: 'asset', fileName: INDEX_FILE, source: JSON.stringify(NO_PACKS) });
  },
};

export default defineConfig({
  base: './',
  plugins: [standalone],
  worker: {
    format: 'es',
    plugins: () => [workerLicenses('licenses/worker.md')],
    // The scenario runner loads rules and packs on demand for the command line's sake. The worker needs them anyway.
    rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
  },
  build: {
    outDir: '../dist/lab',
    emptyOutDir: true,
    // The content policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses/page.md' },
  },
});
