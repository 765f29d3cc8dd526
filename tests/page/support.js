// Drives the page in Chromium, and the native program beside it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** @param {string} path within the repository */
export const repo = (path) =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "encore-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let names = 0;

/** @param {string} extension */
export const scratch = (extension) => join(folder, `${names++}.${extension}`);

/**
 * What `encore`, as `cargo test` or `cargo build` leaves it, prints.
 * @param {...(string | number)} args
 */
export function encore(...args) {
  return execFileSync(repo("target/debug/encore"), args.map(String), {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  }).trim();
}

/**
 * The pixels of a native export.
 * @param {...(string | number)} args
 */
export function nativeFrame(...args) {
  const out = scratch("png");
  encore("export", ...args, "--out", out);
  return PNG.sync.read(readFileSync(out)).data;
}

/** The Chromium on the PATH, or the one that `CHROMIUM` names. */
export function launch() {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/**
 * @typedef {object} Visit
 * @property {string} [hash]
 * @property {string} [file] another page than the committed one
 * @property {BrowserContextOptions} [device]
 * @property {() => void} [before] runs in the page before its own script
 */

/** A tab with the page in it, offline. */
export class Tab {
  /**
   * Errors that it has logged, and requests that it has made.
   * @type {string[]}
   */
  faults = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on(
      "console",
      (it) =>
        ["error", "warning"].includes(it.type()) && this.faults.push(it.text()),
    );
    page.on(
      "request",
      (it) =>
        it.isNavigationRequest() ||
        /^(data|blob):/.test(it.url()) ||
        this.faults.push(it.url()),
    );
  }

  /**
   * @param {Browser} browser
   * @param {Visit} visit
   */
  static async open(
    browser,
    { hash = "", file = repo("docs/play.html"), device, before },
  ) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({
      offline: true,
      permissions,
      ...device,
    });
    const tab = new Tab(await context.newPage());
    if (before) await tab.page.addInitScript(before);
    await tab.page.goto(`${pathToFileURL(file)}#${hash}`);
    await tab.says(/./);
    return tab;
  }

  /** Fails if it has logged an error or asked the network for anything. */
  async close() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  /**
   * Waits for a caption, or for a message, and gives it.
   * @param {RegExp} words
   * @param {"caption" | "message"} id
   */
  async says(words, id = "caption") {
    const line = this.page.locator(`#${id}`);
    await line
      .filter({ hasText: words })
      .waitFor({ state: "attached" })
      .catch(async () => {
        assert.fail(
          `no ${words} in: ${await this.page.locator("#notes").textContent()} ${this.faults}`,
        );
      });
    return line.textContent();
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Lets so many of the display's frames pass. */
  frames(count = 2) {
    return this.page.evaluate(async (count) => {
      for (let n = 0; n < count; n++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /**
   * Taps keys, with a moment after each.
   * @param {...string} keys
   */
  async tap(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** @param {...string} files */
  async choose(...files) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button("Open").click(),
    ]);
    await chooser.setFiles(files);
  }

  /**
   * The file that something makes the page hand over.
   * @param {() => Promise<unknown>} cause
   */
  async download(cause = () => this.button("Save replay").click()) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      cause(),
    ]);
    const path = scratch(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** Saves the run, verifies it natively, and gives the input of each tick. */
  async inputs() {
    const replay = await this.download();
    assert.match(encore("verify", replay), /^ok /);
    const holds = encore("tape", replay).matchAll(
      /^(\d+) *([^#\n]*?) *(#.*)?$/gm,
    );
    return [...holds].flatMap(([, ticks, held]) =>
      Array(Number(ticks)).fill(held),
    );
  }

  /** The canvas's RGBA pixels. */
  async picture() {
    const url = await this.page
      .locator("canvas")
      .evaluate((it) => it.toDataURL());
    return PNG.sync.read(Buffer.from(url.split(",")[1], "base64")).data;
  }
}

/**
 * Each change of a run's inputs.
 * @param {string[]} inputs
 */
export const changes = (inputs) =>
  inputs.filter((it, n) => it !== inputs[n - 1]);
