// The types of arcade.js, which wasm-bindgen writes beside these modules.

/** What the game asks of the page. */
export interface Page {
  /** Undefined if no pack lists the path. */
  readFile(path: string): Promise<Uint8Array | undefined>;
  /** The files that were read as stand-ins and have come since the last call. */
  lateFiles(): string[];
  /** Starts to download a level of a game. From 0 to 1, or undefined while a try has failed. */
  download(folder: string, level: string): number | undefined;
  /** Called at the start, and after every suspend. */
  newCanvas(): HTMLCanvasElement;
  /** The launcher or a game is on the screen. */
  ready(): void;
  fail(text: string): void;
  share(query: string, text: string): void;
  reducedMotion(): boolean;
  hasKeyboard(): boolean;
  setAddress(query: string, isNewPage: boolean): void;
  /** Whether Back or Forward has changed the address since the last call. */
  takeMove(): boolean;
}

export default function init(options: { module_or_path: Promise<Response> }): Promise<WebAssembly.Exports>;
export function start(page: Page): void;
