import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { insist } from '../deadline.ts';
import type { Setup } from '../options.ts';
import type { Lease } from './lease.ts';
import type { PlayerStore, Terms } from './store.ts';

/** A record in the middle of a commit. It stands for `after` if that journal has reached `commit`. */
interface Prepared {
  journal: string;
  commit: number;
  before: unknown;
  after: unknown;
}

const PREPARED = '{"journal":';
/** Anyone may claim a journal at any time, which stops its room from adding to it. */
const TERMS: Terms = { leaseMs: 1, keepMs: null };

/**
 * Changes several records in one step, in a store that changes one at a time. Each is first written with both its old
 * save and its new one. One write of the journal, which only counts the room's commits, then decides for them all.
 */
export class Journal {
  readonly #setup: Setup;
  readonly #token = randomUUID();
  readonly #users = new Set<Lease>();
  #id = '';
  #commits = 0;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** One at a time. `goAhead` is the last chance to call it off. Unless it gives true, the old saves stand. */
  async commit(saves: ReadonlyMap<Lease, string>, goAhead: () => boolean): Promise<boolean> {
    const { store } = this.#setup;
    if (this.#commits === 0) this.#id = `journal:${randomUUID()}`;
    const [id, commit] = [this.#id, this.#commits + 1];
    // Unless this succeeds the next starts a new journal, since a higher count would make this one count too.
    this.#commits = 0;
    for (const lease of this.#users) if (!lease.prepared) this.#users.delete(lease);
    const writes = Array.from(saves, ([lease, after]) => {
      this.#users.add(lease);
      return lease.prepare(`${PREPARED}"${id}","commit":${commit},"before":${lease.save},"after":${after}}`);
    });
    if ((await Promise.all(writes)).includes(false) || !goAhead()) return false;

    const answer = await insist(this.#setup, () =>
      store.write(id, this.#token, String(commit), { ...TERMS, serial: commit }),
    );
    // A try whose answer was lost may have landed before the journal was claimed.
    if (answer !== 'lost') this.#commits = commit;
    else if ((await insist(this.#setup, () => closeJournal(store, id))) < commit) return false;
    for (const [lease, after] of saves) lease.save = after;
    return true;
  }

  /** Once the room has released everything. A journal that a record still names has to stay. */
  async erase(): Promise<void> {
    if (this.#commits === 0 || [...this.#users].some(({ prepared }) => prepared)) return;
    await this.#setup.store.release(this.#id, this.#token, null, { ...TERMS, keepMs: 0 });
  }
}

/** The save that a claimed record stands for. */
export async function settledSave(store: PlayerStore, record: string | null): Promise<string | null> {
  if (!record?.startsWith(PREPARED)) return record;
  const { journal, commit, before, after }: Prepared = JSON.parse(record);
  const save = (await closeJournal(store, journal)) >= commit ? after : before;
  return save === null ? null : JSON.stringify(save);
}

/** Gives its count, which is final from now on. */
async function closeJournal(store: PlayerStore, id: string): Promise<number> {
  for (;;) {
    const claimed = await store.claim(id, randomUUID(), TERMS);
    if (claimed !== null) return Number(claimed.save);
    await sleep(5);
  }
}
