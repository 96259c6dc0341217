// The stored records: held whole in memory, and written through to IndexedDB.
import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import * as v from "valibot";

/** The save format that this build writes. Each so far only adds to the last, so all are read alike. */
export const FORMAT = 2;

const DATABASE = "soulfall";
const STORE = "profile";
const SEAL = "seal";

type Store = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, "readwrite">;

const SealSchema = v.object({ format: v.number(), revision: v.string() });

export type Records = ReadonlyMap<string, unknown>;
/** Records to write, by key. `undefined` deletes one. */
export type Changes = ReadonlyMap<string, unknown>;

/** Whether writes are reaching the device and, if not, why. */
export type Keeping = "stored" | "blocked" | "full" | "newer";

function applyTo(records: Map<string, unknown>, changes: Changes): void {
  for (const [key, value] of changes) {
    if (value === undefined) records.delete(key);
    else records.set(key, value);
  }
}

export class Vault {
  keeping: Keeping = "stored";
  #database: IDBPDatabase | undefined;
  #records = new Map<string, unknown>();
  /** The stored revision that `#records` is built on; null before the first reading. */
  #revision: string | undefined | null = null;
  /** Changes that storage has refused so far. The next write offers them again. */
  readonly #unwritten = new Map<string, unknown>();
  #queue: Promise<unknown> = Promise.resolve();

  static async open(): Promise<Vault> {
    const vault = new Vault();
    try {
      vault.#database = await openDB(DATABASE, 1, {
        upgrade: (database) => database.createObjectStore(STORE),
        // Holding on would hang another tab that is upgrading or wiping the database.
        blocking: () => vault.#letGo("blocked"),
      });
    } catch (error) {
      vault.keeping = (error as Error).name === "VersionError" ? "newer" : "blocked";
    }
    await vault.write(() => new Map());
    return vault;
  }

  get records(): Records {
    return this.#records;
  }

  /**
   * Catches up with other tabs, asks `plan` what to change, and stores that, all in one transaction.
   * `plan` runs exactly once. Its changes hold in memory even when storage refuses them.
   */
  write(plan: (records: Records) => Changes): Promise<void> {
    const written = this.#queue.then(() => this.#write(plan));
    this.#queue = written.catch(() => undefined);
    return written;
  }

  async #write(plan: (records: Records) => Changes): Promise<void> {
    const store = await this.#catchUp().catch(() => this.#letGo("blocked"));
    const changes = plan(this.#records);
    applyTo(this.#records, changes);
    if (!store) return;
    for (const [key, value] of changes) this.#unwritten.set(key, value);
    if (this.#unwritten.size > 0) await this.#flush(store);
  }

  async #catchUp(): Promise<Store | undefined> {
    if (!this.#database) return undefined;
    const { store, done } = this.#database.transaction(STORE, "readwrite");
    done.catch(() => undefined); // A failure is dealt with where it is awaited.
    const stored = await store.get(SEAL);
    const seal = v.is(SealSchema, stored) ? stored : undefined;
    if (seal && seal.format > FORMAT) return this.#letGo("newer");
    if (seal?.revision === this.#revision) return store;
    // This tab holds progress that storage refused, and another has moved on. Neither may erase the other.
    if (this.#unwritten.size > 0) return this.#letGo("full");

    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    this.#records = new Map(keys.map((key, index) => [String(key), values[index]]));
    this.#records.delete(SEAL);
    this.#revision = seal?.revision;
    return store;
  }

  async #flush(store: Store): Promise<void> {
    // Random rather than counted, so that a wiped and refilled database can never pass for the old one.
    const revision = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const put = async (key: string, value: unknown): Promise<unknown> => {
      try {
        return await (value === undefined ? store.delete(key) : store.put(value, key));
      } catch (error) {
        // A request that throws as it is made does not undo its fellows, so half a step could be stored.
        if (!store.transaction.error) store.transaction.abort();
        throw error;
      }
    };
    try {
      const puts = [...this.#unwritten].map(([key, value]) => put(key, value));
      await Promise.all([...puts, put(SEAL, { format: FORMAT, revision }), store.transaction.done]);
      this.#unwritten.clear();
      this.#revision = revision;
      this.keeping = "stored";
    } catch {
      this.keeping = "full";
    }
  }

  #letGo(reason: Keeping): undefined {
    this.#database?.close();
    this.#database = undefined;
    this.keeping = reason;
    return undefined;
  }
}
