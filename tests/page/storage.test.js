// The storage, as other tabs and the browser change it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { inTab } from "./harness.js";
import { HOST, changes, repo } from "./support.js";

/** @import { Tab } from "./support.js" */

const HUNT = "game=halls&mode=hunt&seed=7";
/** With a name, the end of a run asks for none. */
const NAMED = { settings: 'player = "Ada"' };

/**
 * Starts a hunt with a key, loses it, and gives its inputs.
 * @param {Tab} tab
 * @param {string} key
 */
async function lose(tab, key) {
  await tab.tap(key);
  await tab.says(/Result: lost/);
  await tab.frames(60);
  return tab.inputs();
}

/** In the page: notes each connection that is made to a database. */
function noteConnections() {
  const open = IDBFactory.prototype.open;
  IDBFactory.prototype.open = function (name, version) {
    const request = open.call(this, name, version);
    addEventListener("hang up", () => request.result.close());
    return request;
  };
}

/** @type {Record<string, (tab: Tab) => Promise<unknown>>} */
const MISHAPS = {
  closed: (tab) => tab.page.evaluate(() => dispatchEvent(new Event("hang up"))),
  cleared: async (tab) => {
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send("Storage.clearDataForOrigin", {
      origin: HOST,
      storageTypes: "indexeddb",
    });
  },
};

for (const [how, mishap] of Object.entries(MISHAPS)) {
  inTab(
    `once the browser has ${how} the database, the next run is saved`,
    { ...NAMED, hash: HUNT, headers: {}, before: noteConnections },
    async (tab) => {
      await tab.frames(30);
      await mishap(tab);
      const lost = await lose(tab, "Space");
      const other = await tab.another();
      await other.openRun();
      assert.deepEqual(await other.inputs(), lost);
    },
  );
}

inTab(
  "two tabs that start a mode in the same second keep both runs",
  { ...NAMED, hash: HUNT, before: () => (Date.now = () => 1.8e12) },
  async (tab) => {
    const other = await tab.another(HUNT);
    await tab.tap("ArrowLeft");
    await other.tap("ArrowRight");
    await Promise.all([tab.frames(90), other.frames(90)]);
    await other.reload();
    const firstMoves = [];
    for (const n of [0, 1]) {
      await tab.reload();
      await tab.openRun(n);
      firstMoves.push(changes(await tab.inputs())[0]);
    }
    assert.deepEqual(firstMoves.sort(), ["left", "right"]);
  },
);

for (const [where, headers] of Object.entries({ file: undefined, host: {} })) {
  inTab(
    `from a ${where}, a tab hears of a run that another has finished`,
    { ...NAMED, headers },
    async (tab) => {
      const lost = await lose(await tab.another(HUNT), "Space");
      await tab.openRun();
      assert.deepEqual(await tab.inputs(), lost);
    },
  );
}

inTab(
  "a tab hears of a run that another has deleted",
  { ...NAMED, hash: HUNT },
  async (tab) => {
    const older = await lose(tab, "Space");
    await tab.tap("Backspace", "ArrowLeft");
    await tab.frames(30);
    await tab.reload();
    const other = await tab.another();
    await other.openRun();
    await other.frames(10);
    await other.work("Delete...", "Yes, delete");
    await tab.openRun();
    assert.deepEqual(await tab.inputs(), older);
  },
);

inTab("a tab hears of the run in a tab that has closed", NAMED, async (tab) => {
  const other = await tab.another("game=eater&seed=7");
  await other.tap("ArrowLeft");
  await other.frames(30);
  other.page.on("dialog", (dialog) => dialog.accept());
  await other.page.close({ runBeforeUnload: true });
  await tab.openRun();
  assert.deepEqual(changes(await tab.inputs()), ["left", ""]);
});

/**
 * In the page: whether the settings have this text. A browser takes a moment to
 * pass them from one tab's process to another's.
 * @param {string} text
 */
const isStored = (text) =>
  localStorage.getItem("encore.settings")?.includes(text);

inTab(
  "a key that is bound in one tab undoes none in another",
  {},
  async (tab) => {
    const other = await tab.another();
    await tab.work("Settings", "Left");
    await tab.tap("j");
    await other.page.waitForFunction(isStored, '"J"');
    await other.work("Settings", "Right");
    await other.tap("l");
    await tab.page.waitForFunction(isStored, '"L"');
    // Drawing two tabs may be so slow that the game pauses itself.
    await other.page.close();
    await tab.reload("game=eater&seed=7");
    await tab.tap("j", "l");
    await tab.frames(20);
    assert.deepEqual(changes(await tab.inputs()).filter(Boolean), [
      "left",
      "right",
    ]);
  },
);

/**
 * In the page: stores two runs and a name, as the first release does.
 * @param {number[][]} replays
 * @returns {Promise<unknown>}
 */
function storeAsFirstRelease([finished, rescued]) {
  localStorage.setItem("encore.settings", 'player = "Ada"');
  localStorage.setItem(
    "encore.run.b.replay",
    btoa(String.fromCharCode(...rescued)),
  );
  return new Promise((resolve) => {
    const opening = indexedDB.open("encore", 1);
    opening.onsuccess = () => {
      const change = opening.result.transaction("runs", "readwrite");
      const replay = Uint8Array.from(finished);
      change
        .objectStore("runs")
        .put({ name: "a.replay", modified: 1e12, replay });
      change.oncomplete = resolve;
    };
  });
}

inTab("what the first release stored opens whole", {}, async (tab) => {
  const replays = ["eater/maze", "halls/hunt"].map((name) =>
    readFileSync(repo(`replays/${name}.replay`)),
  );
  await tab.frames(30);
  await tab.page.evaluate(
    storeAsFirstRelease,
    replays.map((bytes) => [...bytes]),
  );
  const saved = [];
  for (const n of [0, 1]) {
    await tab.reload();
    await tab.openRun(n);
    saved.push(readFileSync(await tab.download()));
  }
  assert.deepEqual(saved.sort(Buffer.compare), replays.sort(Buffer.compare));
  await tab.reload(HUNT);
  await tab.says(/by "Ada"/i);
});
