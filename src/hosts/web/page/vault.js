// The browser's storage: runs in IndexedDB, and the settings in localStorage.
// All tabs share it, so it is the truth, and this keeps the tab's copy in step.

import { Database } from "./database.js";
import { bytesOf, randomName, reason } from "./dom.js";
import { STORAGE } from "./storage-name.js";
import { Marks, Tails } from "./unfinished.js";

/** @typedef {{name: string, modified: number, replay: Uint8Array}} Run */

/**
 * The runs that the tab has in memory.
 * @typedef {object} Memory
 * @property {(name: string, modified: number, replay: Uint8Array) => void} stored
 * @property {(name: string) => void} deleted
 */

const SETTINGS = `${STORAGE}.settings`;
/** Before the name of a run that was saved as the page closed. */
const RESCUED = `${STORAGE}.run.`;

/**
 * Does something that a browser may forbid, or have no room for.
 * @param {() => void} change
 * @returns {string | undefined} why it failed
 */
function attempt(change) {
  try {
    change();
  } catch (thrown) {
    return whyNot(thrown);
  }
}

/** @param {unknown} thrown */
function whyNot(thrown) {
  const isFull =
    thrown instanceof DOMException && thrown.name === "QuotaExceededError";
  return isFull
    ? "this browser's storage is full"
    : `this browser keeps nothing (${reason(thrown)})`;
}

export class Vault {
  /** Sets the names of this tab's runs apart from those of any other. */
  tab = randomName();
  /**
   * Called when a whole run has been stored, or with the reason why not.
   * @type {(name: string, failure?: string) => void}
   */
  onSaved = () => {};
  /** Called when another tab may have changed something. */
  onChanged = () => {};
  #database = new Database({ name: STORAGE, store: "runs", keyPath: "name" });
  #tails = new Tails();
  #marks = new Marks(this.tab);
  #otherTabs = new BroadcastChannel(STORAGE);
  /**
   * When each run that is both in memory and in the database was modified.
   * @type {Map<string, number>}
   */
  #inStep = new Map();
  /**
   * The name of the run in each change that the database has yet to make.
   * @type {string[]}
   */
  #changing = [];

  constructor() {
    this.#otherTabs.onmessage = () => this.onChanged();
    addEventListener("storage", ({ key }) => {
      if (key === null || key === SETTINGS || key.startsWith(RESCUED))
        this.onChanged();
    });
  }

  /** The settings as they are stored now. */
  settings() {
    let text = "";
    attempt(() => (text = localStorage.getItem(SETTINGS) ?? ""));
    return text;
  }

  /** @param {string} text */
  saveSettings(text) {
    return attempt(() => localStorage.setItem(SETTINGS, text));
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes the module's own, which may change after the call
   * @param {boolean} isWhole
   */
  async put(name, bytes, isWhole) {
    const run = { name, modified: Date.now(), replay: bytes.slice() };
    // Any blocks past its end are of play that has been taken back.
    this.#tails.drop(name, run.replay.length, Infinity);
    const failure = await this.#store(run).then(() => undefined, whyNot);
    if (!failure && run.replay.length > 0)
      this.#tails.drop(name, 0, run.replay.length);
    if (!isWhole) return;
    if (!failure) this.#tellOtherTabs();
    this.onSaved(name, failure);
  }

  /**
   * Stores what a run in play has gained.
   * @param {string} name
   * @param {number} offset
   * @param {Uint8Array} bytes the module's own, which may change after the call
   */
  append(name, offset, bytes) {
    this.#tails.add({ name, offset, bytes: bytes.slice() });
  }

  /**
   * @param {string} name
   * @param {string} note
   */
  mark(name, note) {
    return attempt(() => this.#marks.set(name, note));
  }

  /** @param {string} name */
  unmark(name) {
    attempt(() => this.#marks.remove(name));
  }

  interrupted() {
    /** @type {string[]} */
    let names = [];
    attempt(() => (names = this.#marks.interrupted()));
    return names;
  }

  /** @param {string} name of an interrupted run */
  noteOf(name) {
    return this.#marks.noteOf(name);
  }

  /**
   * Stores a run before the call returns, until a tab moves it to the others.
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  putNow(name, bytes) {
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join(
      "",
    );
    return attempt(() => localStorage.setItem(RESCUED + name, btoa(text)));
  }

  /** @param {string} name */
  async remove(name) {
    // If that fails, the run is back in the list after the next refresh.
    await this.#change(name, (runs) => runs.delete(name)).catch(() => {});
    this.#tails.drop(name, 0, Infinity);
    this.#inStep.delete(name);
    this.#tellOtherTabs();
  }

  /**
   * Tells `memory` of the runs that are new, changed or deleted.
   * @param {Memory} memory
   * @throws {string} why they cannot be read
   */
  async refresh(memory) {
    await this.#rescueAll();
    await this.#marks.refresh();
    const joined = await this.#tails.joiner();
    /** @type {Run[]} */
    const runs = await this.#database
      .transact("readonly", (runs) => runs.getAll())
      .catch((thrown) => Promise.reject(whyNot(thrown)));
    // Of a run that is being changed, memory has the later word.
    for (const { name, modified, replay: start } of runs) {
      const replay = joined(name, start);
      if (this.#inStep.get(name) === modified && replay === start) continue;
      if (this.#changing.includes(name)) continue;
      this.#inStep.set(name, modified);
      memory.stored(name, modified, replay);
    }
    const names = new Set(runs.map((run) => run.name));
    for (const name of this.#inStep.keys()) {
      if (names.has(name) || this.#changing.includes(name)) continue;
      this.#inStep.delete(name);
      memory.deleted(name);
    }
  }

  #tellOtherTabs() {
    this.#otherTabs.postMessage("changed");
  }

  /** @param {Run} run */
  async #store(run) {
    await this.#change(run.name, (runs) => runs.put(run));
    this.#inStep.set(run.name, run.modified);
  }

  /**
   * Puts or deletes one run.
   * @template T
   * @param {string} name
   * @param {(runs: IDBObjectStore) => IDBRequest<T>} ask
   */
  async #change(name, ask) {
    this.#changing.push(name);
    try {
      await this.#database.transact("readwrite", ask);
    } finally {
      this.#changing.splice(this.#changing.indexOf(name), 1);
    }
  }

  /** Moves the runs in localStorage to the others. */
  async #rescueAll() {
    /** @type {string[]} */
    let keys = [];
    attempt(() => (keys = Object.keys(localStorage)));
    for (const key of keys.filter((it) => it.startsWith(RESCUED))) {
      // One that fails stays where it is, for the next time.
      await this.#rescue(key).catch(() => {});
    }
  }

  /** @param {string} key */
  async #rescue(key) {
    const text = localStorage.getItem(key);
    // Another tab may have been quicker.
    if (text === null) return;
    const name = key.slice(RESCUED.length);
    const run = { name, modified: Date.now(), replay: bytesOf(text) };
    await this.#database.transact("readwrite", (runs) => runs.put(run));
    this.#tails.drop(name, 0, Infinity);
    localStorage.removeItem(key);
  }
}
