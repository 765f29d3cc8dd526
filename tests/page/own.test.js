// The pages of other people's games, which `tests/outside.rs` has built.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

import { inTab } from "./harness.js";
import { PHONE, repo } from "./support.js";

/** @param {string} name */
const built = (name) => repo(`target/tmp/own-${name}.html`);

inTab(
  "a game's own page plays it, and keeps its runs apart",
  { file: built("snake") },
  async (tab) => {
    assert.equal(await tab.page.title(), "Snake");
    assert.equal(await tab.button("Swarm").count(), 0);
    await tab.work("Snake");
    await tab.tap("ArrowUp");
    await tab.page
      .getByText("Score 0")
      .or(tab.button("Again"))
      .or(tab.button("Cancel"))
      .first()
      .waitFor();
    const names = await tab.page.evaluate(async () => [
      ...(await indexedDB.databases()).map((it) => it.name),
      ...Object.keys(localStorage),
    ]);
    assert.ok(names.includes("encore-snake"), String(names));
    assert.ok(
      names.every((it) => it?.startsWith("encore-snake")),
      String(names),
    );
    const [, wasm] = /id="wasm"[^>]*>([^<]*)/.exec(
      readFileSync(built("snake"), "utf8"),
    );
    const module = gunzipSync(Buffer.from(wasm, "base64"));
    for (const hidden of [`${homedir()}/`, repo(""), "Infinite Halls"])
      assert.ok(!module.includes(hidden), hidden);
  },
);

inTab(
  "a run that was recorded on the desktop verifies in its page on a phone",
  { file: built("a"), device: PHONE },
  async (tab) => {
    await tab.says("Snake: classic, seed 7");
    await tab.says("Verified");
  },
);

inTab(
  "a page that panics hands over the run as a tape",
  { file: built("faulty") },
  async (tab) => {
    assert.equal(await tab.page.title(), "<Faulty> & co");
    const tape = await tab.download(async () => {
      await tab.page.evaluate(() => (location.hash = "game=faulty&seed=1"));
      await tab.button("Start").waitFor();
      await tab.tap("Space");
    });
    assert.match(readFileSync(tape, "utf8"), /game: faulty[^]*# tick 100\n$/);
    await tab.says("has stopped", "message");
    await tab.page.close();
    // After the first, the module refuses every call.
    assert.equal(tab.faults.splice(0)[0], "RuntimeError: unreachable");
  },
);

inTab(
  "an episode plays in a notebook's cell, as `tests/python` has written it",
  {},
  async (tab) => {
    await tab.page.goto(pathToFileURL(built("notebook")).href);
    const cell = tab.page.frameLocator("iframe");
    await cell
      .locator("#caption")
      .filter({ hasText: "Verified" })
      .waitFor({ state: "attached" });
    await cell.getByRole("button", { name: "Race this run" }).click();
    await cell.getByRole("button", { name: "Start", exact: true }).waitFor();
  },
);
