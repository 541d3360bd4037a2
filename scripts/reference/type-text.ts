// Writes a declared type as a reader needs it: without the generics, and with a link for each type that has a section.
import type { MethodSignatureDeclaration, Node, TypeNode, TypeReferenceNode } from 'typescript/ast';
import * as is from 'typescript/ast/is';
import type { Type } from 'typescript/sync';
import type { Contract, Member } from './contract.ts';

/** The address of a type's section, if it has one. */
export type LinkTo = (type: string) => string | undefined;

/** What a reader gains nothing by looking into. */
const PLAIN: Readonly<Record<string, string>> = {
  Loose: 'anything',
  Data: 'object',
  DataOf: 'object',
  Note: 'anything',
  Name: 'string',
  On: 'string',
  Kind: 'string',
  Result: 'anything',
  Vector: '`{ x, y, z }`',
  Marks: 'marks',
  EntityRef: 'entity',
  ActionInput: 'object',
  EventName: 'string',
  NameIn: 'string',
  FieldPath: 'list',
  EventOf: 'object',
  Event: 'object',
  WorldSave: 'JSON',
  EntitySave: 'JSON',
  CheckedId: 'id',
  Id: 'string',
  Texts: 'Map',
  Messages: 'object',
  SettingsOf: 'function',
  RespawnController: 'function',
  Renames: 'object',
  Def: 'object',
  ActionReading: 'object',
  CallName: 'string',
  Snapshot: 'snapshot',
};
/** The type parameters that stand for something with a section. */
const STANDS_FOR: Readonly<Record<string, string>> = {
  State: 'Field',
  Options: 'Field',
  Params: 'Field',
  Act: 'Action',
};
/** What a definition is read back as, and what it is declared as. */
const LOADED = /^(Stat|Cause|Effect|Item|Enchantment|Species|Trait|Ability)$/;
const SEE_THROUGH = /^(Readonly|NoInfer|Partial|Omit|Extended)$/;
const TOO_PLAIN_TO_SAY = /^(entity|number|string|anything|object|snapshot|\w* ?id)$/;

const code = (text: string): string => `\`${text}\``;
const anyOf = (parts: readonly string[]): string =>
  parts.includes('anything') ? 'anything' : [...new Set(parts)].join(' or ');
const listOf = (entry: string): string => `list of ${entry.includes(' or ') ? `(${entry})` : entry}`;

export class TypeText {
  readonly #contract: Contract;
  readonly #linkTo: LinkTo;

  constructor(contract: Contract, linkTo: LinkTo) {
    this.#contract = contract;
    this.#linkTo = linkTo;
  }

  link(name: string): string | undefined {
    const address = this.#linkTo(name);
    return address && `[${name}](${address})`;
  }

  /** The name of a field, or a method with its parameters. */
  name({ name, node }: Member): string {
    return is.isMethodSignatureDeclaration(node) ? `${code(name)}(${this.#parameters(node)})` : code(name);
  }

  /** The type of a field, or what a method returns. */
  type({ node }: Member): string {
    const text = this.of((node as MethodSignatureDeclaration).type as TypeNode);
    return text === 'void' ? '' : text;
  }

  of(node: Node): string {
    if (is.isTypeReferenceNode(node)) return this.#reference(node);
    if (is.isParenthesizedTypeNode(node)) return this.of(node.type);
    if (is.isTypeOperatorNode(node)) return node.getText().startsWith('keyof') ? 'string' : this.of(node.type);
    if (is.isArrayTypeNode(node)) return listOf(this.of(node.elementType));
    if (is.isLiteralTypeNode(node)) return code(node.getText().replaceAll("'", ''));
    if (is.isFunctionTypeNode(node)) return 'function';
    if (is.isMappedTypeNode(node) || is.isConditionalTypeNode(node)) return 'object';
    if (is.isUnionTypeNode(node)) return anyOf(node.types.map((each) => this.of(each)));
    if (is.isIntersectionTypeNode(node)) {
      const parts = node.types.filter((each) => !/^\{( name: Name )?\}$/.test(each.getText()));
      return [...new Set(parts.map((each) => this.of(each)))].join(' with ');
    }
    if (is.isTypeLiteralNode(node)) return this.#inline(this.#typeAt(node));
    if (is.isIndexedAccessTypeNode(node)) return this.#lookedUp(node);
    return node.getText().replace('unknown', 'anything').replace('undefined', 'nothing');
  }

  #parameters({ parameters }: MethodSignatureDeclaration): string {
    const each = parameters.map(({ name, questionToken, type }) => {
      const label = name.getText() + (questionToken ? '?' : '');
      const text = this.of(type as TypeNode);
      return label === 'world' || TOO_PLAIN_TO_SAY.test(text) ? label : `${label}: ${text}`;
    });
    return each.join(', ');
  }

  #reference(node: TypeReferenceNode): string {
    const name = node.typeName.getText();
    const [first, second] = [...(node.typeArguments ?? [])] as [TypeNode, TypeNode];
    if (SEE_THROUGH.test(name)) return this.of(first);
    if (name in STANDS_FOR) return `${this.link(STANDS_FOR[name] as string)} by name`;
    if (LOADED.test(name)) return this.link('Loaded')?.replace('Loaded', name) ?? name;
    if (name === 'KnownId' || name === 'ListedId') return `${second.getText().slice(1, -1)} id`;
    if (name === 'ActorRef') return `entity or [record](${this.#linkTo('ActorRecordOptions')})`;
    if (name === 'Exclude') return this.#lookedUp(node);
    if (name === 'Pick') return this.#inline(this.#typeAt(node));
    if (name === 'BySituation') return `${this.#entry(first)} by situation`;
    if (/^(ById|Record|ReadonlyMap)$/.test(name)) {
      const key = is.isIndexedAccessTypeNode(first) ? this.of(first).replace(' id', '') : 'name';
      return `${name === 'ReadonlyMap' ? 'Map of ' : ''}${this.#entry(second)} by ${key}`;
    }
    if (name === 'DefinitionMap') return `Map of ${this.#entry(second)} by name`;
    if (name === 'LoadoutWork') return `function of ${this.link('Loadout')}`;
    if (name === 'EquipmentOf') return `${this.of(second)} by slot`;
    if (name === 'Equipment') return `${this.link('ItemStack')} by slot`;
    if (name === 'KnownMove' || name === 'AnyReaction') return this.link(name.replace(/Known|Any/, '')) ?? name;
    const known = PLAIN[name] ?? this.link(name);
    if (known !== undefined) return known;
    const declared = this.#contract.declarations.get(name);
    if (declared === undefined)
      return first === undefined ? name : `${name.replace(/Readonly|Iterable/, '')} of ${this.of(first)}`;
    return is.isTypeAliasDeclaration(declared) ? this.of(declared.type) : this.#inline(this.#contract.type(name));
  }

  #entry(node: Node): string {
    const text = this.of(node);
    return / or | by |^list/.test(text) ? `(${text})` : text;
  }

  /** Such as `V['stat']`, `(typeof WORDS)[number]` or `Hooks['killer']`. */
  #lookedUp(node: Node): string {
    const [, part, deeper] = /^V\['(\w+)'\](\[)?/.exec(node.getText()) ?? [];
    if (part !== undefined) {
      if (deeper) return 'anything';
      return part === 'step' ? 'string' : /^(state|options)$/.test(part) ? 'object' : `${part} id`;
    }
    const type = this.#typeAt(node);
    const words = (type.isUnionType() ? type.getTypes() : []).filter((each) => each.isStringLiteralType());
    return words.length === 0 ? 'function' : anyOf(words.map(({ value }) => code(value)));
  }

  #typeAt(node: Node): Type {
    return this.#contract.checker.getTypeAtLocation(node) as Type;
  }

  #inline(type: Type): string {
    const fields = this.#contract.members(type).map((member) => {
      const isWords = /^\w+: '/.test(member.node.getText().replace('readonly ', ''));
      return isWords ? `${member.name}: ${this.type(member).replace(/[`[]|\]\(.*?\)/g, '')}` : member.name;
    });
    return code(`{ ${fields.join(', ')} }`);
  }
}
