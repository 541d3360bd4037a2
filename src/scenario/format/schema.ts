// From a shape to the schema that reads it in a file.
import * as v from 'valibot';
import type { Form } from '../../engine/index.ts';
import { type FileShape, fileFields, fitsFile } from './file-shape.ts';
import type { Kit } from './kit.ts';
import { anyOf } from './naming.ts';
import { conditions, type Schema, tableBy, word, wordLike } from './words.ts';

const axis = v.optional(v.number());
const index = v.pipe(v.number(), v.integer(), v.minValue(0));

/** JSON has no infinity, so there is a word for it. */
const duration = v.pipe(
  v.unknown(),
  v.transform((given): unknown => (given === Infinity ? 'forever' : given)),
  v.union([v.pipe(v.number(), v.minValue(0)), v.literal('forever')]),
  v.transform((seconds) => (seconds === 'forever' ? Infinity : seconds)),
);

/** Beside an id, a bare number could be either. */
const indexed = v.pipe(
  v.strictObject({ index }),
  v.transform((given) => given.index),
);

export function schemaOf({ form, check, open }: FileShape, kit: Kit): Schema {
  const schema = schemaOfForm(form, kit, open);
  if (check === undefined) return schema;
  return v.pipe(
    schema,
    v.rawCheck(({ dataset, addIssue }) => {
      const message = dataset.issues === undefined ? check(dataset.value) : undefined;
      if (message !== undefined) addIssue({ message });
    }),
  );
}

/** For a shape that refers to nothing in the rules. */
export function plainSchemaOf(shape: FileShape): Schema {
  return schemaOf(shape, null as never);
}

function schemaOfForm(form: Form, kit: Kit, open: boolean = false): Schema {
  switch (form.type) {
    case 'number': {
      const number = form.whole ? v.pipe(v.number(), v.integer()) : v.number();
      return v.pipe(number, v.minValue(form.min), v.maxValue(form.max));
    }
    case 'duration':
      return duration;
    case 'text':
      return form.like === undefined ? v.string() : wordLike(form.like, kit);
    case 'formula':
    case 'entity':
    case 'mark':
      return v.string();
    case 'flag':
      return v.boolean();
    case 'choice':
      return word(anyOf(form.noun, form.words));
    case 'name':
      return word(kit.ids(form.kind));
    case 'vector':
      return v.strictObject({ x: axis, y: axis, z: axis });
    case 'handle':
      return index;
    case 'actor':
      return v.union([v.string(), schemaOf(form.record, kit)]);
    case 'state':
      return schemaOf(kit.someOf(kit.rules.stateFields), kit);
    case 'conditions':
      return conditions(kit);
    case 'nullable':
      return v.nullable(schemaOf(form.of, kit));
    case 'list':
      return v.array(schemaOf(form.of, kit));
    case 'table':
      return table(form, kit);
    case 'object': {
      const entries = Object.entries(fileFields(form.fields)).map(([key, field]) => {
        const schema = schemaOf(field, kit);
        return [key, form.required.includes(key) ? schema : v.optional(schema)];
      });
      return open ? v.object(Object.fromEntries(entries)) : v.strictObject(Object.fromEntries(entries));
    }
    case 'either': {
      const options = form.of.filter(fitsFile).map((of) => (of.form.type === 'handle' ? indexed : schemaOf(of, kit)));
      return options.length === 1 ? (options[0] as Schema) : v.union(options);
    }
    default:
      return v.unknown();
  }
}

function table({ of, keys, declares }: Extract<Form, { type: 'table' }>, kit: Kit): Schema {
  const value = schemaOf(of, kit);
  if (declares === undefined) return keys === undefined ? v.record(v.string(), value) : tableBy(kit.ids(keys), value);
  const existing = kit.existing(declares);
  // `Doom:` with nothing after it declares the id.
  const definition = v.pipe(
    v.nullable(value),
    v.transform((given) => given ?? {}),
  );
  return tableBy({ ...existing, find: (text) => existing.find(text) ?? text }, definition);
}
