// The types of arcade.js, which wasm-bindgen writes beside these modules.

/** What the game asks of the page. */
export interface Page {
  /** Undefined if no pack lists the path. */
  readFile(path: string): Promise<Uint8Array | undefined>;
  /** The files that were read as stand-ins and have come since the last call. */
  lateFiles(): string[];
  /** Starts to download a file of a game. From 0 to 1, or undefined while a try has failed. */
  download(folder: string, file: string): number | undefined;
  /** Called at the start, and after every suspend. */
  newCanvas(): HTMLCanvasElement;
  /** Whether programs are to be linked as they are made, and not when they are first drawn with. */
  linkAtOnce(isWanted: boolean): void;
  /** The launcher or a game is on the screen. */
  ready(): void;
  fail(text: string): void;
  share(query: string, text: string): void;
  /** Of the site that links lead to. A frame has none, unless the build names one. */
  publicAddress(): string | undefined;
  hasShareSheet(): boolean;
  send(text: string, link?: string): void;
  copy(text: string): void;
  askForPaste(): void;
  /** What the player has pasted, once. */
  takePasted(mostLetters: number): string | undefined;
  /** The query and the fragment of the page's address. */
  link(): string;
  reducedMotion(): boolean;
  hasKeyboard(): boolean;
  setAddress(query: string, code: string, isNewPage: boolean): void;
  /** Whether Back or Forward has changed the address since the last call. */
  takeMove(): boolean;
  /** Whether a page is up that Back should close. */
  setCovered(isCovered: boolean): void;
  /** Whether Back has asked for that since the last call. */
  takeBack(): boolean;
  /** Reloads the page if its build has left the server. */
  followUpdate(): void;
  /** Asks the browser not to clear the save by itself. */
  keepStorage(): void;
  giveFile(name: string, text: string): void;
  askForFile(mostBytes: number): void;
  /** The file that the player has chosen, once. */
  takeFile(): Uint8Array | undefined;
  /** The texts on screen that can be typed. */
  showTextFields(json: string): void;
  editText(index: number): void;
  /** What has been typed into one since the last call. */
  takeText(index: number): string | undefined;
}

export default function init(options: { module_or_path: Response | Promise<Response> }): Promise<WebAssembly.Exports>;
export function start(page: Page): void;
