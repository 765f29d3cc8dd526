// Runs on their way in and out of the page, and kept in it.

import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";

import { inTab } from "./harness.js";
import { changes, encore, repo, scratch } from "./support.js";

/** @import { Tab } from "./support.js" */

const MAZE = repo("replays/eater/maze.replay");
const CODE = encore("share", MAZE);
const HUNT = { hash: "game=halls&mode=hunt&seed=7" };

/**
 * In the page: the bytes of the first run in its database, if it has one.
 * @returns {Promise<number[]>}
 */
function storedRun() {
  return new Promise((resolve) => {
    const opening = indexedDB.open("encore");
    opening.onsuccess = () => {
      const all = opening.result
        .transaction("runs")
        .objectStore("runs")
        .getAll();
      all.onsuccess = () => resolve([...(all.result[0]?.replay ?? [])]);
    };
  });
}

/**
 * Loads the page again, and opens the card of the nth newest run.
 * @param {Tab} tab
 */
async function reloadToRun(tab, n = 0) {
  await tab.reload();
  await tab.openRun(n);
}

inTab(
  "a pasted link, a pasted tape, a dropped replay and a level set all open",
  {},
  async (tab) => {
    await tab.hand(
      "paste",
      `Beat this! https://example.org/play.html#${CODE.slice(0, 50)}\n${CODE.slice(50)}`,
    );
    await tab.says(/^Eater: maze.*Verified: won/);
    await tab.hand("paste", "game: swarm\nseed: 3\n90 fire");
    await tab.says(/^Swarm: classic, seed 3.*A tape/);
    assert.deepEqual(await tab.inputs(), Array(90).fill("fire"));
    await tab.hand("drop", [
      ...readFileSync(repo("replays/halls/hunt.replay")),
    ]);
    await tab.says(/^Infinite Halls: hunt.*Verified/);
    await tab.choose(repo("tests/sampler.levels"));
    await tab.says(/^Breakout: arcade/);
    await tab.tap("Space");
    assert.equal(
      JSON.parse(encore("info", "--json", await tab.download()))
        .imported_levels,
      true,
    );
  },
);

inTab(
  "a watched replay is saved as it was, and its code is the native one",
  {},
  async (tab) => {
    await tab.choose(MAZE);
    assert.ok(readFileSync(await tab.download()).equals(readFileSync(MAZE)));
    await tab.button("Copy code").click();
    await tab.says(/^Copied/, "message");
    assert.equal(
      await tab.page.evaluate(() => navigator.clipboard.readText()),
      CODE,
    );
  },
);

inTab(
  "without a clipboard the code is shown",
  {
    hash: CODE,
    before: () => Reflect.deleteProperty(Navigator.prototype, "clipboard"),
  },
  async (tab) => {
    await tab.button("Copy code").click();
    assert.equal(
      await tab.page.getByLabel("The run's code").inputValue(),
      CODE,
    );
  },
);

inTab(
  "what is damaged, cut off or too large gets a message that says so",
  {},
  async (tab) => {
    const changed =
      CODE.slice(0, 70) + (CODE[70] === "A" ? "B" : "A") + CODE.slice(71);
    for (const [hash, words] of /** @type {const} */ ([
      [CODE.slice(0, -9), /the code is cut short/],
      [changed, /the code is damaged/],
      [CODE.replace(/encore\d/, "encore3"), /a newer version/],
      ["game=pong", /"pong"/],
      ["game=eater&seed=x", /a seed is a whole number/],
      ["seed=7", /need a game/],
      [`game=eater&${CODE}`, /both a game to start and a run/],
      [`${CODE}&t=soon`, /give a tick/],
      ["hello", /"hello" is not a code/],
      ["%E0%A4%A", /link cannot be opened/],
    ])) {
      await tab.page.evaluate((hash) => (location.hash = hash), hash);
      await tab.says(words, "message");
    }
    const file = scratch("replay");
    writeFileSync(file, readFileSync(MAZE).subarray(0, 900));
    await tab.choose(file);
    await tab.says(/Not verified: after tick \d+ .* stops without an end/);
    truncateSync(file, 129 << 20);
    await tab.choose(file);
    await tab.says(/larger than the limit of 128 MiB/, "message");
    await tab.hand("drop", [0, 0, 0, 1, 2, 3]);
    await tab.says(/^given cannot be opened/, "message");
  },
);

inTab(
  "a finished run and one in play both survive a reload",
  HUNT,
  async (tab) => {
    await tab.tap("Space");
    await tab.says(/Result: lost/);
    const lost = await tab.inputs();
    await tab.frames(60);
    await tab.tap("Backspace", "ArrowLeft");
    await tab.frames(50);
    await reloadToRun(tab);
    assert.deepEqual(changes(await tab.inputs()), ["left", ""]);
    await reloadToRun(tab, 1);
    assert.deepEqual(await tab.inputs(), lost);
  },
);

inTab(
  "a long run is stored to within a second when the player looks away",
  { hash: `${encore("share", repo("replays/eater/countdown.replay"))}&t=3000` },
  async (tab) => {
    await tab.says(/Verified/);
    await tab.tap("t");
    // A step before the take-over is ready would call it off.
    await tab.says(/seed 7 \(takeover\)\.$/);
    await tab.tap(...Array(120).fill("."));
    await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
    await tab.frames(10);
    const file = scratch("replay");
    writeFileSync(file, Uint8Array.from(await tab.page.evaluate(storedRun)));
    const { ticks } = JSON.parse(encore("info", file, "--json"));
    const played = (await tab.inputs()).length;
    assert.ok(played >= 3120 && played - ticks < 60, `${ticks} of ${played}`);
  },
);

inTab("a run that cannot be rescued hides no other", HUNT, async (tab) => {
  await tab.tap("Space");
  await tab.says(/Result: lost/);
  const lost = await tab.inputs();
  await tab.frames(60);
  await tab.page.evaluate(() =>
    localStorage.setItem("encore.run.a", "no base64!"),
  );
  await reloadToRun(tab);
  assert.deepEqual(await tab.inputs(), lost);
});

inTab("the settings survive a reload", {}, async (tab) => {
  await tab.work("Settings");
  await tab.tap("Enter", "a", "/", "Enter");
  await tab.page.evaluate(() => history.replaceState(null, "", "#game=halls"));
  await tab.page.reload();
  await tab.says(/by "A\/"/);
});

const FAILING = {
  missing: () => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
};

for (const [how, before] of Object.entries(FAILING)) {
  inTab(
    `with storage ${how}, play goes on, it says so, and the run can be saved`,
    { ...HUNT, before },
    async (tab) => {
      await tab.tap("Space");
      await tab.says(/Result: lost/);
      await tab.says(
        how === "full"
          ? /not saved: .*storage is full/
          : /not saved: .*keeps nothing/,
        "message",
      );
      assert.ok((await tab.inputs()).length > 45);
      await tab.tap("Backspace", "ArrowLeft");
      assert.equal((await tab.inputs())[0], "left");
    },
  );
}

/** Notes the type of each download. */
function noteTypes() {
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    document.body.dataset.type = /** @type {Blob} */ (blob).type;
    return create(blob);
  };
}

inTab(
  "every download has a type",
  { ...HUNT, before: noteTypes, settings: 'player = "Ada"' },
  async (tab) => {
    const type = () => tab.page.locator("body").getAttribute("data-type");
    await tab.tap("Space");
    await tab.says(/Result: lost/);
    await tab.download();
    assert.equal(await type(), "application/octet-stream");
    await tab.frames(60);
    await reloadToRun(tab);
    await tab.frames(10);
    const share = () => tab.work("Save as page");
    assert.match(await tab.download(share), /html$/);
    assert.equal(await type(), "text/html");
  },
);

inTab("an old error does not stay over a later game", {}, async (tab) => {
  await tab.hand("drop", [0, 0, 0, 1, 2, 3]);
  await tab.says(/cannot be opened/, "message");
  await tab.frames(30);
  await tab.says(/cannot be opened/, "message");
  await tab.work("Eater");
  await tab.says(/seed/);
  assert.equal(await tab.page.locator("#message").textContent(), "");
});
