import { createRequire } from 'node:module';
import type { Item } from 'prismarine-item';
import { describeUnknown, type ItemSpec, type Loose, limits, type Rules, ScatheError } from 'scathe';
import { type Server, since } from '../host.ts';

// Both are CommonJS, with types that describe an ES module.
const require = createRequire(import.meta.url);
const loadItem: (registry: object) => typeof Item = require('prismarine-item');
const loadChat = require('prismarine-chat');

export type Spec = Exclude<ItemSpec, string>;

/** From 1.20.5 the client reads these, while the server still saves NBT. */
export interface Components {
  components: { type: string; data: Loose }[];
  removedComponents: unknown[];
}

interface WithComponents extends Partial<Components> {
  componentMap?: Map<string, { type: string; data: Loose }>;
}

function setComponent(item: Item & WithComponents, type: string, data: unknown): void {
  if (item.components === undefined) return;
  item.components = [...item.components.filter((each) => each.type !== type), { type, data }];
  item.componentMap?.set(type, { type, data });
}

/** Between the server's items and the rules' stacks. */
export class ItemCodec {
  readonly Item: typeof Item;
  readonly #serv: Server;
  readonly #rules: Rules;
  readonly #Chat: Loose;

  constructor(serv: Server, rules: Rules) {
    this.#serv = serv;
    this.#rules = rules;
    this.Item = loadItem(serv.registry);
    this.#Chat = loadChat(serv.registry);
  }

  /** Null for an item that means nothing to the rules. Enchantments are cut down to those that they know. */
  read(item: Item): Spec | null {
    const type = this.#rules.items.get(item.name);
    if (type === undefined) return null;
    const used = Math.max(0, Number(item.durabilityUsed) || 0);
    const durability = type.durability === null ? null : Math.max(1, type.durability - used);
    return { item: type.id, count: Number(item.count), durability, ...this.#extras(item) };
  }

  /** A creative client writes these itself, so they may hold anything. */
  #extras(item: Item): Pick<Spec, 'enchantments' | 'name'> {
    try {
      return { enchantments: this.#enchantments(item), name: this.#name(item) };
    } catch {
      return {};
    }
  }

  #enchantments(item: Item): Record<string, number> {
    const levels: Record<string, number> = {};
    for (const { name, lvl: level } of item.enchants) {
      const known = this.#rules.enchantments.get(name);
      if (known !== undefined && level >= 1)
        levels[name] = Math.min(Math.floor(level), known.def.maxLevel ?? limits.level);
    }
    return levels;
  }

  #name({ customName }: Item): string | null {
    if (customName === null || !since(this.#serv, '1.13')) return customName === null ? null : String(customName);
    const json = typeof customName === 'string' ? customName : loadChat.processNbtMessage(customName);
    return new this.#Chat(JSON.parse(json)).toString();
  }

  /** prismarine-item hands out the enchantments component raw, on which the server's digging throws. NBT it reads well. */
  mend(item: Item & WithComponents): void {
    const component = item.componentMap?.get('enchantments');
    if (component === undefined) return;
    item.componentMap?.delete('enchantments');
    item.enchants = component.data.enchantments.flatMap(({ id, level }: { id: number; level: number }) => {
      const name = this.#serv.registry.enchantments[id]?.name;
      return name === undefined ? [] : { name, lvl: Math.max(0, Math.min(level, limits.level)) };
    });
  }

  componentsOf({ components = [], removedComponents = [] }: Item & WithComponents): Components | undefined {
    return components.length + removedComponents.length > 0 ? { components, removedComponents } : undefined;
  }

  withComponents(item: Item & WithComponents, { components, removedComponents }: Components): Item {
    for (const { type, data } of components) setComponent(item, type, data);
    item.removedComponents = removedComponents;
    this.mend(item);
    return item;
  }

  exists(id: string): boolean {
    return Object.hasOwn(this.#serv.registry.itemsByName, id);
  }

  create(given: ItemSpec): Item {
    const {
      item: id,
      count = 1,
      durability,
      enchantments = {},
      name,
    }: Spec = typeof given === 'string' ? { item: given } : given;
    const { itemsByName, enchantmentsByName } = this.#serv.registry;
    const enchants = Object.entries(enchantments).map(([name, lvl = 1]) => ({ name, lvl }));
    const stray = enchants.find((each) => !Object.hasOwn(enchantmentsByName, each.name));
    if (!this.exists(id)) throw new ScatheError(describeUnknown('item', id, Object.keys(itemsByName)));
    if (stray) throw new ScatheError(describeUnknown('enchantment', stray.name, Object.keys(enchantmentsByName)));
    if (!Number.isInteger(count) || count < 1) throw new ScatheError('count must be a whole number, 1 or more');

    const item = new this.Item(itemsByName[id].id, count);
    if (typeof durability === 'number') this.setDurability(item, durability);
    if (name) this.#setName(item, name);
    if (enchants.length === 0) return item;
    item.enchants = enchants;
    const numbered = enchants.map(({ name, lvl }) => ({ id: enchantmentsByName[name].id, level: lvl }));
    setComponent(item, 'enchantments', { enchantments: numbered, showTooltip: true });
    return item;
  }

  #setName(item: Item, name: string): void {
    item.customName = since(this.#serv, '1.13') ? JSON.stringify({ text: name }) : name;
    setComponent(item, 'custom_name', { type: 'string', value: name });
  }

  setDurability(item: Item, left: number): void {
    const used = Math.round((this.#rules.items.get(item.name)?.durability ?? item.maxDurability ?? left) - left);
    item.durabilityUsed = used;
    setComponent(item, 'damage', used);
  }

  /** Shares nothing with the original. */
  copy(item: Item, count: number): Item {
    return Object.assign(new this.Item(item.type, count), structuredClone({ ...item }), { count });
  }

  stackTogether(one: Item & WithComponents, other: Item & WithComponents): boolean {
    return this.Item.equal(one, other, false) && JSON.stringify(one.components) === JSON.stringify(other.components);
  }
}
