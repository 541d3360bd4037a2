/** A time through which one place had a thing without a break. */
interface Spell {
  /** A room, or the store, whose times are numbers of readings. */
  place: string;
  holder: string;
  from: number;
  to: number;
}

const STORE = 'the store';

/** Who had which body and which coin when, from the rooms' counts and from readings of the store. */
export class Ledger {
  readonly problems = new Set<string>();
  readonly #spells = new Map<string, Spell[]>();
  readonly #open = new Map<string, Map<string, Spell>>();
  readonly #acknowledged = [];
  readonly #arrivals = [];
  readonly #readings = [];

  hear({ census, acknowledged, arrived }) {
    if (acknowledged) this.#acknowledged.push(acknowledged);
    if (arrived) this.#arrivals.push(arrived);
    if (!census) return;
    const { at, roomId, bodies, ground } = census;
    const held = [...bodies.map(([id]) => [`the body of ${id}`, roomId]), ...coinsOf([...bodies, [roomId, ground]])];
    this.#count(roomId, held, at);
  }

  /** One atomic reading of every save, made at some time between `asked` and `answered`. */
  read(saves: [id: string, coins: string[]][], asked: number, answered: number) {
    const before = this.#open.get(STORE) ?? [];
    this.#count(STORE, coinsOf(saves), this.#readings.push({ asked, answered }) - 1);
    for (const [coin, { holder }] of before) {
      if (!this.#open.get(STORE).has(coin)) this.problems.add(`${coin} vanished from ${holder} in the store`);
    }
  }

  #count(place: string, held: string[][], at: number) {
    const before = this.#open.get(place);
    const open = new Map<string, Spell>();
    for (const [thing, holder] of held) {
      if (open.has(thing)) this.problems.add(`${thing} is twice in ${place}`);
      let spell = before?.get(thing);
      if (spell?.holder !== holder) {
        spell = { place, holder, from: at, to: at };
        if (!this.#spells.has(thing)) this.#spells.set(thing, []);
        this.#spells.get(thing).push(spell);
      }
      open.set(thing, Object.assign(spell, { to: at }));
    }
    this.#open.set(place, open);
  }

  /** A reading of the store counts only if the live spell covers all of it. */
  #overlap(live: Spell, { place, from, to }: Spell) {
    if (place !== STORE) return live.from < to && from < live.to;
    if (live.to < this.#readings[from].asked || this.#readings[to].answered < live.from) return false;
    return this.#readings.slice(from, to + 1).some(({ asked, answered }) => live.from < asked && answered < live.to);
  }

  audit() {
    for (const [thing, spells] of this.#spells) {
      const live = spells.filter(({ place }) => place !== STORE);
      for (const one of live) {
        // A body and its save may both have a coin, and the stored ground has it until its pickup is stored.
        const isRival = ({ holder }) => holder !== one.holder && !holder.startsWith('ground:');
        const other = spells.find((spell) => isRival(spell) && this.#overlap(one, spell));
        if (other)
          this.problems.add(`${one.holder} in ${one.place} and ${other.holder} in ${other.place} both had ${thing}`);
      }
    }
    for (const { id, notes, at } of this.#arrivals) {
      const lost = this.#acknowledged.find((note) => note.id === id && note.at < at && note.notes > notes);
      if (lost) this.problems.add(`${id} arrived with ${notes} notes, after ${lost.notes} were stored`);
    }
    return [...this.problems];
  }
}

const coinsOf = (holders) => holders.flatMap(([holder, coins]) => coins.map((coin) => [`coin ${coin}`, holder]));
