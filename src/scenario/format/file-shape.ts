// The engine's shapes describe the format. These are the few things that only a file needs of them.
import { type Fields, fieldShape, type Loose, ORDERED_LISTS, type Shape, shapes } from '../../engine/index.ts';

export interface FileShape extends Shape {
  /** For editors and the reference. The engine's own fields have the comments on their types instead. */
  readonly about?: string;
  /** A rule across its parts. Returns what is wrong. */
  readonly check?: (value: Loose) => string | undefined;
  /** For editors: what it is when left out. */
  readonly initial?: unknown;
  /** It may have other fields, which cannot be known here. */
  readonly open?: boolean;
}

export type ShapesByKey = Readonly<Record<string, FileShape>>;

export function objectOf(fields: ShapesByKey, ...required: string[]): FileShape {
  return shapes.object<Record<string, unknown>>(fields, { required });
}

export function about(sentence: string, of: FileShape, initial?: unknown): FileShape {
  return { ...of, about: sentence, initial };
}

export function checked(of: Shape, check: FileShape['check']): FileShape {
  return { ...of, check };
}

/** Options, state or the parameters of an action. The rules' own memory is left out. */
export function declaredFields(declared: Fields): ShapesByKey {
  const offered = Object.entries(declared).filter(([, field]) => !field.internal);
  return Object.fromEntries(
    offered.map(([key, field]) => [
      key,
      { ...fieldShape(key, field), about: field.description, initial: field.initial },
    ]),
  );
}

/** False for a function, and for what cannot do without one. */
export function fitsFile({ form }: Shape): boolean {
  switch (form.type) {
    case 'code':
      return false;
    case 'list':
    case 'table':
    case 'nullable':
      return fitsFile(form.of);
    case 'either':
      return form.of.some(fitsFile);
    case 'object': {
      const kept = fileFields(form.fields);
      const isAllCode = Object.keys(kept).length === 0 && Object.keys(form.fields).length > 0;
      return !isAllCode && form.required.every((key) => key in kept);
    }
    default:
      return true;
  }
}

export function fileFields(fields: ShapesByKey): ShapesByKey {
  return Object.fromEntries(Object.entries(fields).filter(([key, of]) => !isCode(key, of) && fitsFile(of)));
}

const MAY_BE_DATA = ['steps', 'healSteps', 'effectSteps'];

/** The hooks of any other step are each optional, but without one it does nothing. */
function isCode(key: string, { form }: Shape): boolean {
  return (
    ORDERED_LISTS.some((list) => list === key) &&
    !MAY_BE_DATA.includes(key) &&
    form.type === 'list' &&
    form.of.form.type === 'object'
  );
}
