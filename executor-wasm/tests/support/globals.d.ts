/** What `render_game_to_text` returns. Each game has only its own fields: see docs/reference.md. */
interface State {
  game: string | null;
  won: boolean;
  stars: number | null;
  total_stars: number | null;
  level_name: string | null;
  daily: string | null;
  buttons: { text: string; x: number; y: number }[];
  phase: "menu" | "playing" | "paused" | "over";
  tick: number;
  seed: number;
  score: number;
  best: number;
  new_best: boolean;
  muted: boolean;
  countdown: number;
  resumable: boolean;
  demo: boolean;
  to_beat: number | null;
  reduced_motion: boolean;
  share: { text: string; code: string; link: string | null } | null;
  maker: {
    title: string;
    cleared: boolean;
    pieces: { kind: string; x: number; y: number; on_screen: [number, number] }[];
    problems: string[];
  } | null;

  bat: { x: number; y: number; vy: number };
  towers: { x: number; gap_y: number; gap: number }[];

  basket: { x: number };
  falling: { kind: string; x: number; y: number }[];

  launcher: { x: number; value: number };
  cubes: { value: number; x: number; y: number }[];
  shots: number;
}

/** What meter.js has counted. Times are milliseconds since the page was asked for, and memory is in bytes. */
interface Reading {
  frames: { at: number; draws: number; links: number; tick: number; playing: boolean }[];
  readyAt: number;
  memory: number;
}

interface Window {
  render_game_to_text?(): string;
  /** See clock.js. */
  clock: { rate: number; advance(milliseconds: number): void };
  meter(): Reading;
  /** The first module's, which the meter notes. */
  exports?: WebAssembly.Exports;
  /** See outputs.js. */
  outputs: { vibrations: unknown[]; loudest: number };
  /** The meter counts draw calls but does not pass them on. */
  blind?: boolean;
  /** See other-browser.js. */
  lastKeyEvent?: string;
  /** Where a test's stand-ins for browser features write down their calls. */
  calls: any[];
}
