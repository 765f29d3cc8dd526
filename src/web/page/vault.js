// The browser's storage: runs in IndexedDB, and the settings in localStorage.

import { bytesOf, reason } from "./dom.js";

/** @typedef {{name: string, modified: number, replay: Uint8Array}} Run */

const SETTINGS = "encore.settings";
/** Before the name of a run that was saved as the page closed. */
const RESCUED = "encore.run.";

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

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("encore", 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("runs", { keyPath: "name" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Vault {
  /**
   * Called when a whole run has been stored, or with the reason why not.
   * @type {(name: string, failure?: string) => void}
   */
  onSaved = () => {};
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;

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
  put(name, bytes, isWhole) {
    const run = { name, modified: Date.now(), replay: bytes.slice() };
    this.#with("readwrite", (runs) => runs.put(run))
      .then(() => undefined, whyNot)
      .then((failure) => isWhole && this.onSaved(name, failure));
  }

  /**
   * Stores a run before the call returns, until the next visit.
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
  remove(name) {
    // If that fails, it was never stored.
    this.#with("readwrite", (runs) => runs.delete(name)).catch(() => {});
  }

  /**
   * The runs of earlier visits.
   * @returns {Promise<Run[]>}
   * @throws {string} why there are none
   */
  async runs() {
    /** @type {string[]} */
    let keys = [];
    attempt(() => (keys = Object.keys(localStorage)));
    for (const key of keys.filter((it) => it.startsWith(RESCUED))) {
      // One that fails stays where it is, for the next visit.
      await this.#rescue(key).catch(() => {});
    }
    try {
      return await this.#with("readonly", (runs) => runs.getAll());
    } catch (thrown) {
      throw whyNot(thrown);
    }
  }

  /**
   * Moves a run from localStorage to the others.
   * @param {string} key
   */
  async #rescue(key) {
    const replay = bytesOf(localStorage.getItem(key) ?? "");
    const run = {
      name: key.slice(RESCUED.length),
      modified: Date.now(),
      replay,
    };
    await this.#with("readwrite", (runs) => runs.put(run));
    localStorage.removeItem(key);
  }

  /**
   * Does one thing to the runs, and waits until that is done for good.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(runs: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T>}
   */
  async #with(mode, ask) {
    const database = await (this.#database ??= openDatabase());
    const transaction = database.transaction("runs", mode);
    const request = ask(transaction.objectStore("runs"));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
