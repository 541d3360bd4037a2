import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig, type Plugin } from 'vite';
import { CONTENT_POLICY, INDEX_FILE, type PackIndex } from '../src/cli/lab-protocol.ts';

const NO_PACKS: PackIndex = { live: false, version: '', packs: [], problems: [] };

/** Lets the built folder be hosted as it is. */
const standalone: Plugin = {
  name: 'standalone',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY } },
  ],
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: INDEX_FILE, source: JSON.stringify(NO_PACKS) });
    const fontLicense = createRequire(import.meta.url).resolve('@fontsource-variable/inter/LICENSE');
    this.emitFile({ type: 'asset', fileName: 'licenses/inter.txt', source: readFileSync(fontLicense) });
  },
};

export default defineConfig({
  base: './',
  plugins: [standalone],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/lab',
    emptyOutDir: true,
    // The content policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses/libraries.md' },
  },
});
