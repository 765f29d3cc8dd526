// A daily game between friends: messages, backups, and going on after a crash.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { browser, inTab } from "./harness.js";
import { atChristmas, profile } from "./players.js";
import { HOST, Tab, encore, launch, repo, scratch } from "./support.js";

/**
 * Plays a while of today's Swarm, and gives the message for it.
 * @param {Tab} tab
 * @param {number} frames
 */
async function playAndShare(tab, frames) {
  await tab.reload("game=swarm&mode=classic&seed=daily");
  await tab.tap("Space");
  await tab.page.keyboard.down("Space");
  await tab.frames(frames);
  await tab.page.keyboard.up("Space");
  await tab.work("Pause", "Share");
  await tab.says(/^Copied/, "message");
  await tab.tap("q");
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

/**
 * Reloads, and gives the page's backup.
 * @param {Tab} tab
 */
async function backUp(tab) {
  await tab.reload();
  return tab.download(() => tab.work("Settings", "Back up"));
}

/** @param {string} zip */
const runsIn = (zip) =>
  readFileSync(zip, "latin1").match(/PK..[^]{26}runs\//g)?.length;

inTab(
  "two friends trade three messages, and agree who leads",
  profile("Ada"),
  async (ada) => {
    const bo = await Tab.open(browser, profile("Bo"));
    const scores = { Ada: 0, Bo: 0 };
    for (const frames of [100, 160, 220]) {
      for (const [from, to, name, more] of [
        [ada, bo, "Ada", 0],
        [bo, ada, "Bo", 200],
      ]) {
        const message = await playAndShare(from, frames + more);
        const [, score, link] = message.match(
          /^Encore: Swarm classic, 2026-12-25, (\d+) points\..*\n(.*)$/,
        );
        assert.match(
          link,
          new RegExp(`^${HOST}/play.html#encore2\\.[A-Za-z0-9]+$`),
        );
        scores[name] = Math.max(scores[name], Number(score));
        if (frames === 100) {
          await to.reload(link.split("#")[1]);
        } else {
          await to.page.evaluate(
            (text) => navigator.clipboard.writeText(text),
            message,
          );
          await to.button("Paste").click();
        }
        await to.says(/ lead| got | same result/, "message");
      }
    }
    assert.ok(scores.Bo > scores.Ada);
    for (const tab of [ada, bo]) {
      assert.equal(runsIn(await backUp(tab)), 6);
      await tab.reload();
      await tab.work("Friends");
      await tab.says(/In the lead: 1\. Bo, 2 points/);
    }
    await bo.close();
  },
);

inTab(
  "a backup goes to the desktop, and from there to another browser",
  profile("Ada"),
  async (tab) => {
    await playAndShare(tab, 100);
    await tab.hand("drop", [
      ...readFileSync(repo("replays/eater/maze.replay")),
    ]);
    await tab.frames(30);
    assert.equal(
      encore("import", await backUp(tab)),
      "Kept 2 runs, and the settings.",
    );
    const zip = scratch("zip");
    encore("backup", "--out", zip);
    const other = await Tab.open(browser, { before: atChristmas });
    await other.choose(zip);
    await other.says(/^Kept 2 runs, and the settings\.$/, "message");
    await other.says(/In the lead: 1\. Ada/);
    writeFileSync(zip, readFileSync(zip).subarray(0, 500));
    await other.choose(zip);
    await other.says(/the zip file cannot be read/, "message");
    await other.close();
  },
);

/** In the page: a share sheet, which notes what it is given. */
function withShareSheet() {
  navigator.canShare = () => true;
  navigator.share = async ({ text, files }) => {
    document.title = `${text} | ${files?.[0].name}`;
  };
}

const LONG = encore("share", repo("replays/swarm/arcade-2.replay"));

inTab(
  "the share sheet gets the message, or a long one's file",
  { before: withShareSheet, hash: LONG },
  async (tab) => {
    const shared = async (words) => {
      await tab.button("Share").click();
      await tab.frames(60);
      assert.match(await tab.page.title(), words);
    };
    await shared(/^Encore: Swarm arcade, .*bot\. \| swarm-arcade-[\w-]+\.txt$/);
    await tab.hand("drop", [
      ...readFileSync(repo("replays/eater/maze.replay")),
    ]);
    await tab.says(/^Eater/);
    await shared(/^Encore: Eater maze, .* encore2\.\w+ \| undefined$/);
  },
);

inTab(
  "without one, a long message is also a download",
  { hash: LONG },
  async (tab) => {
    const file = await tab.download(() => tab.button("Share").click());
    await tab.says(/too long for most chats/, "message");
    assert.match(encore("verify", file), /^ok /);
  },
);

inTab(
  "a race goes on after a reload, with its ghost, and not in another tab",
  profile("Ada"),
  async (tab) => {
    await tab.reload(encore("share", repo("replays/eater/maze.replay")));
    await tab.button("Race this run").click();
    await tab.tap("ArrowLeft");
    await tab.frames(60);
    await tab.tap("p");
    const [picture, inputs] = [await tab.picture(), await tab.inputs()];
    const other = await tab.another();
    await other.frames(30);
    await other.tap("Enter");
    await other.says(/^Today/);
    await other.page.close();
    tab.page.on("dialog", (dialog) => dialog.accept());
    await tab.reload();
    await tab.frames(30);
    await tab.tap("Enter");
    await tab.says(/^Eater: maze/);
    assert.ok((await tab.picture()).equals(picture));
    assert.deepEqual(await tab.inputs(), inputs);
    await tab.tap("q");
    await tab.frames(30);
    assert.equal(runsIn(await backUp(tab)), 2);
  },
);

/** In the page: time runs four times as fast while `hurry` is set. */
function withHurry() {
  const now = performance.now.bind(performance);
  let [real, time] = [now(), 0];
  performance.now = () => {
    const passed = now() - real;
    real += passed;
    return (time += globalThis.hurry ? 4 * passed : passed);
  };
}

test(
  "a crash loses at most two seconds of a long run",
  { timeout: 180_000 },
  async () => {
    const own = await launch();
    try {
      const tab = await Tab.open(own, {
        headers: {},
        hash: "game=eater&seed=7",
        before: withHurry,
      });
      await tab.tap("ArrowLeft");
      await tab.page.evaluate("hurry = true");
      // Past 32 seconds, a sixteenth of the run is more than two seconds.
      await tab.frames(1_500);
      await tab.page.evaluate("hurry = false");
      await tab.frames(30);
      const played = (await tab.inputs()).length;
      // It crashes in play, and not at rest.
      await tab.work("Resume");
      assert.ok(played > 5_000, `${played}`);
      const context = tab.page.context();
      const session = await context.newCDPSession(tab.page);
      const crashed = tab.page.waitForEvent("crash");
      session.send("Page.crash").catch(() => {});
      await crashed;
      const next = new Tab(await context.newPage());
      await next.page.goto(`${HOST}/play.html`);
      await next.says(/./);
      await next.frames(60);
      await next.tap("Enter");
      await next.says(/^Eater: classic, seed 7/);
      const kept = (await next.inputs()).length;
      assert.ok(kept >= played - 120, `${kept} of ${played}`);
    } finally {
      await own.close();
    }
  },
);
