import { writeFileSync } from 'node:fs';
import { jsonSchema } from '../dist/scenario/format/json-schema.js';

writeFileSync(new URL('../dist/scenario.schema.json', import.meta.url), `${JSON.stringify(await jsonSchema())}\n`);
