import { type FileSource, memorySource } from '../../../src/packs/files/source.ts';

const FILES = import.meta.glob<string>('../../../examples/{packs/stormcaller,java/quarry}/**/*.{json,lang,mcmeta}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function sampleSource(name: string): FileSource {
  const inside = Object.entries(FILES).flatMap(([path, text]) => {
    const [, pack, rest] = /examples\/\w+\/(\w+)\/(.*)/.exec(path) ?? [];
    return pack === name ? [[rest, text]] : [];
  });
  return memorySource(name, Object.fromEntries(inside));
}
