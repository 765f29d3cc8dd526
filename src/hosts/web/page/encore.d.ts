/* tslint:disable */
/* eslint-disable */

/**
 * The whole arcade.
 */
export class Arcade {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Accepts that text.
     */
    accept(): void;
    /**
     * Plays the ticks that are due, and tells whether the picture may have changed.
     */
    advance(): boolean;
    /**
     * Goes on to what was opened, or drops it.
     */
    answer(may_end_run: boolean): void;
    /**
     * The page lost the keyboard, or went out of sight, where a phone may end
     * it without a word.
     */
    away(): void;
    /**
     * Takes `calm` as set.
     */
    calmDown(): void;
    /**
     * The run that is being played or watched, in words.
     */
    caption(): string | undefined;
    /**
     * It went down or up.
     */
    click(down: boolean): void;
    /**
     * Ends any run, and saves it before the call returns.
     */
    close(): void;
    /**
     * That run's code.
     */
    code(): string;
    /**
     * Another tab, or the browser, has deleted a run.
     */
    deleted(name: string): void;
    /**
     * A thumb dragged the player so many pixels to the right.
     */
    drag(by: number): void;
    /**
     * Paints the screen, and gives the place in memory of its RGBA pixels.
     */
    draw(): number;
    /**
     * Whether a run has begun and is not over, though it may be paused.
     */
    hasLiveRun(): boolean;
    /**
     * Whether there is one to save, copy or share.
     */
    hasRun(): boolean;
    /**
     * Whether what was opened waits for an [`answer`](Self::answer).
     */
    isAsking(): boolean;
    /**
     * Whether nothing will happen until the player does something.
     */
    isAsleep(): boolean;
    /**
     * The most bytes in a file that is worth offering.
     */
    static largestFile(): number;
    /**
     * That thumb was lifted.
     */
    lift(): void;
    /**
     * Switches it on at the menu, so many minutes ahead of UTC.
     */
    constructor(page: import('./page.js').Page, vault: import('./vault.js').Vault, zone_minutes: number);
    /**
     * Says whether the page fills the display.
     */
    noteFullscreen(on: boolean): void;
    /**
     * The vault has given all the runs that it can.
     */
    noteLoaded(): void;
    /**
     * The browser has not promised to keep its storage.
     */
    noteStorageAtRisk(): void;
    /**
     * Acts on the readings of all gamepads.
     */
    obeyGamepads(): void;
    /**
     * Adds a file for the next [`open`](Self::open). Those after the first are its
     * ghosts.
     */
    offer(name: string, bytes: Uint8Array | number[]): void;
    /**
     * Opens what a `link` has after its `#`, or else the files that were offered.
     */
    open(link: string): void;
    /**
     * The top screen, as the JSON of an `Outline`.
     */
    outline(): string;
    /**
     * A thumb pressed a button, or let go of it.
     */
    pad(button: Pad, down: boolean): void;
    /**
     * The mouse moved to this pixel of the picture, or beside it.
     */
    point(x: number, y: number): void;
    /**
     * A key went down or is repeating, by its event's `code` and `key`. Tells
     * whether the cabinet takes it, so that the browser should not.
     */
    press(code: string, typed: string, is_repeat: boolean, with_ctrl: boolean, with_alt: boolean): boolean;
    /**
     * Takes a reading of a gamepad's button, which does `job`.
     */
    readButton(device: number, number: number, job: Pad, is_down: boolean): void;
    /**
     * Takes a reading of its stick, from -100 to 100, to the right and down.
     */
    readStick(device: number, x: number, y: number): void;
    /**
     * A key came up. Tells whether it is Alt as a button, which must not open
     * the browser's menu.
     */
    release(code: string, typed: string): boolean;
    /**
     * The stored runs or the settings may have changed.
     */
    rereadRuns(): void;
    /**
     * The text in the open field has become this.
     */
    rewrite(text: string): void;
    /**
     * Hands that run to the browser as a replay file.
     */
    saveReplay(): void;
    /**
     * The vault has finished with a run, and may have failed.
     */
    saved(name: string, failure?: string | null): void;
    /**
     * The most times that the settings want the picture enlarged.
     */
    scale(): number | undefined;
    /**
     * Only selects it.
     */
    select(label: string, nth: number): void;
    /**
     * Does what the cabinet has asked for. Its messages go beside the picture.
     */
    serveRequests(): void;
    /**
     * Says what the device can do.
     */
    setAbilities(can_vibrate: boolean, can_fill_display: boolean): void;
    /**
     * Has messages link to this address, where the page is hosted.
     */
    setAddress(address: string): void;
    /**
     * Says whether a finger plays, or keys.
     */
    setTouching(touching: boolean): void;
    /**
     * Has that run's message made, and handed to the page.
     */
    share(): void;
    /**
     * The slider is held at this pixel, or else has been let go of.
     */
    slide(x?: number | null): void;
    /**
     * The samples, at 48 kHz, that it has made since the last call.
     */
    sound(): Int16Array;
    /**
     * The player touched the page, or moved the focus in it.
     */
    stir(): void;
    /**
     * A run that another visit or tab stored, so many milliseconds after 1970.
     */
    stored(name: string, modified: number, replay: Uint8Array | number[]): void;
    /**
     * That gamepad has gone.
     */
    unplug(device: number): void;
    /**
     * Works the nth row or action with this label.
     */
    work(label: string, nth: number, is_click: boolean): void;
}

/**
 * A button of a gamepad, or one that a thumb works.
 */
export enum Pad {
    Left = 0,
    Right = 1,
    Up = 2,
    Down = 3,
    Fire = 4,
    Back = 5,
    Pause = 6,
    Again = 7,
    More = 8,
}

/**
 * The label of every edition, for `.ci/page` to write into the page.
 */
export function editions(): string;

/**
 * After a panic, the tape of the run that was being played, if one was.
 */
export function tapeOfPanic(): string | undefined;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly main: (a: number, b: number) => number;
    readonly __wbg_arcade_free: (a: number, b: number) => void;
    readonly arcade_accept: (a: number) => void;
    readonly arcade_advance: (a: number) => number;
    readonly arcade_answer: (a: number, b: number) => void;
    readonly arcade_away: (a: number) => void;
    readonly arcade_calmDown: (a: number) => void;
    readonly arcade_caption: (a: number) => [number, number];
    readonly arcade_click: (a: number, b: number) => void;
    readonly arcade_close: (a: number) => void;
    readonly arcade_code: (a: number) => [number, number, number, number];
    readonly arcade_deleted: (a: number, b: number, c: number) => void;
    readonly arcade_drag: (a: number, b: number) => void;
    readonly arcade_draw: (a: number) => number;
    readonly arcade_hasLiveRun: (a: number) => number;
    readonly arcade_hasRun: (a: number) => number;
    readonly arcade_isAsking: (a: number) => number;
    readonly arcade_isAsleep: (a: number) => number;
    readonly arcade_largestFile: () => number;
    readonly arcade_lift: (a: number) => void;
    readonly arcade_new: (a: any, b: any, c: number) => number;
    readonly arcade_noteFullscreen: (a: number, b: number) => void;
    readonly arcade_noteLoaded: (a: number) => void;
    readonly arcade_noteStorageAtRisk: (a: number) => void;
    readonly arcade_obeyGamepads: (a: number) => void;
    readonly arcade_offer: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly arcade_open: (a: number, b: number, c: number) => [number, number];
    readonly arcade_outline: (a: number) => [number, number];
    readonly arcade_pad: (a: number, b: number, c: number) => void;
    readonly arcade_point: (a: number, b: number, c: number) => void;
    readonly arcade_press: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => number;
    readonly arcade_readButton: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly arcade_readStick: (a: number, b: number, c: number, d: number) => void;
    readonly arcade_release: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly arcade_rereadRuns: (a: number) => void;
    readonly arcade_rewrite: (a: number, b: number, c: number) => void;
    readonly arcade_saveReplay: (a: number) => [number, number];
    readonly arcade_saved: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly arcade_scale: (a: number) => number;
    readonly arcade_select: (a: number, b: number, c: number, d: number) => void;
    readonly arcade_serveRequests: (a: number) => void;
    readonly arcade_setAbilities: (a: number, b: number, c: number) => void;
    readonly arcade_setAddress: (a: number, b: number, c: number) => void;
    readonly arcade_setTouching: (a: number, b: number) => void;
    readonly arcade_share: (a: number) => void;
    readonly arcade_slide: (a: number, b: number) => void;
    readonly arcade_sound: (a: number) => [number, number];
    readonly arcade_stir: (a: number) => void;
    readonly arcade_stored: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly arcade_unplug: (a: number, b: number) => void;
    readonly arcade_work: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly editions: () => [number, number, number, number];
    readonly tapeOfPanic: () => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
