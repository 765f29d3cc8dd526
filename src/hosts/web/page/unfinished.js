// What the storage keeps of a run until it ends: the blocks that it has gained
// since it was last written whole, and a mark that lets a later visit go on.

import { Database } from "./database.js";
import { STORAGE } from "./storage-name.js";

/** @typedef {{name: string, offset: number, bytes: Uint8Array}} Tail */

/** Before the name of a marked run. The value is its tab, a space and a note. */
const MARK = `${STORAGE}.unfinished.`;
/** Before the name of the lock that each open tab holds. */
const LOCK = `${STORAGE}.tab.`;

export class Tails {
  #database = new Database({
    name: `${STORAGE}.tails`,
    store: "tails",
    keyPath: ["name", "offset"],
  });

  /** @param {Tail} tail */
  add(tail) {
    // A failure shows when the run is next written whole.
    this.#database.transact("readwrite", (it) => it.put(tail)).catch(() => {});
  }

  /**
   * Deletes the blocks of a run that start within these offsets.
   * @param {string} name
   * @param {number} from
   * @param {number} before
   */
  drop(name, from, before) {
    const range = IDBKeyRange.bound([name, from], [name, before], false, true);
    this.#database
      .transact("readwrite", (it) => it.delete(range))
      .catch(() => {});
  }

  /**
   * A function that gives a stored run with the blocks that follow on from it.
   * @returns {Promise<(name: string, replay: Uint8Array) => Uint8Array>}
   */
  async joiner() {
    /** @type {Tail[]} */
    const all = await this.#database
      .transact("readonly", (it) => it.getAll())
      .catch(() => []);
    return (name, replay) => {
      const parts = [replay];
      let length = replay.length;
      // They come in the order of their keys.
      for (const tail of all) {
        if (tail.name !== name || tail.offset !== length) continue;
        parts.push(tail.bytes);
        length += tail.bytes.length;
      }
      if (parts.length === 1) return replay;
      const joined = new Uint8Array(length);
      let offset = 0;
      for (const part of parts) {
        joined.set(part, offset);
        offset += part.length;
      }
      return joined;
    };
  }
}

export class Marks {
  #tab;
  /** The tabs that were open at the last look. */
  #openTabs;

  /** @param {string} tab this one's name */
  constructor(tab) {
    this.#tab = tab;
    this.#openTabs = new Set([tab]);
    // The browser lets go of it when the tab closes, crashes or is discarded.
    navigator.locks
      ?.request(LOCK + tab, () => new Promise(() => {}))
      .catch(() => {});
  }

  /** Looks up which tabs are open. Without locks, only this one counts. */
  async refresh() {
    const locks = await navigator.locks?.query().catch(() => undefined);
    const tabs = locks?.held?.map(
      (lock) => lock.name?.slice(LOCK.length) ?? "",
    );
    this.#openTabs = new Set([this.#tab, ...(tabs ?? [])]);
  }

  /**
   * @param {string} name
   * @param {string} note
   */
  set(name, note) {
    localStorage.setItem(MARK + name, `${this.#tab} ${note}`);
  }

  /** @param {string} name */
  remove(name) {
    localStorage.removeItem(MARK + name);
  }

  /** The names of the marked runs whose tabs are gone. */
  interrupted() {
    const keys = Object.keys(localStorage).filter((key) =>
      key.startsWith(MARK),
    );
    const tabOf = (/** @type {string} */ key) =>
      localStorage.getItem(key)?.split(" ", 1)[0] ?? "";
    return keys
      .filter((key) => !this.#openTabs.has(tabOf(key)))
      .map((key) => key.slice(MARK.length));
  }

  /** @param {string} name */
  noteOf(name) {
    const mark = localStorage.getItem(MARK + name) ?? "";
    return mark.slice(mark.indexOf(" ") + 1);
  }
}
