import { contentShape, type Fields, ID_KINDS, type Loose, type NameKind, type Rules } from '../../engine/index.ts';
import { isTemplate } from '../../packs/templates.ts';
import { isTable } from '../source/parse.ts';
import { declaredFields, type FileShape, objectOf, type ShapesByKey } from './file-shape.ts';
import { anyOf, type Naming } from './naming.ts';

interface KitOptions {
  /** A scenario's, not yet checked. The ids that it declares are known too. */
  readonly content?: unknown;
  /** For an editor's schema of a file with rules of its own, where any option, state or action may exist. */
  readonly open?: boolean;
  /** For a recording: the world took these kinds and species, so a slip among them is no error. */
  readonly lenient?: boolean;
}

export const CONTENT_FIELDS: ShapesByKey = (contentShape.form as Loose).fields;

/** The part of `content` that declares ids of this kind. The rules keep them under the same name. */
export function tableOf(kind: NameKind): string {
  const declares = ({ form }: FileShape): boolean => form.type === 'table' && form.declares === kind;
  return Object.keys(CONTENT_FIELDS).find((key) => declares(CONTENT_FIELDS[key] as FileShape)) ?? `${kind}s`;
}

/** The parts of the format that depend on the rules. */
export class Kit {
  readonly rules: Rules;
  readonly open: boolean;
  readonly lenient: boolean;
  readonly #content: unknown;
  readonly #namings = new Map<NameKind, Naming>();

  constructor(rules: Rules, { content, open = false, lenient = false }: KitOptions = {}) {
    this.rules = rules;
    this.open = open;
    this.lenient = lenient;
    this.#content = content;
  }

  ids(kind: NameKind): Naming {
    const naming = this.#namings.get(kind) ?? this.#namingOf(kind);
    this.#namings.set(kind, naming);
    return naming;
  }

  /** Without those that the content declares. */
  existing(kind: NameKind): Naming {
    return new Kit(this.rules).ids(kind);
  }

  /** An object with any of these options, state fields or parameters. */
  someOf(declared: Fields): FileShape {
    return { ...objectOf(this.open ? {} : declaredFields(declared)), open: this.open };
  }

  #namingOf(kind: NameKind): Naming {
    const { rules } = this;
    const table = (rules as Loose)[tableOf(kind)] ?? [];
    const given = isTable(this.#content) ? this.#content[tableOf(kind)] : undefined;
    const declared = isTable(given) ? Object.keys(given) : [];
    const known = (): string[] => [...new Set([...(Array.isArray(table) ? table : table.keys()), ...declared])];
    const idKind = ID_KINDS.find((each) => each === kind);
    if (idKind === undefined) return anyOf(kind, known());
    const added = anyOf(kind, declared, rules.settings.optionalPrefix);
    return {
      noun: kind,
      find: (text) => rules.find(idKind, text) ?? added.find(text),
      known: kind === 'item' ? () => known().filter((id) => !isTemplate(id)) : known,
      remedy: 'List the pack that defines it under "packs", or define it under "content".',
    };
  }
}
