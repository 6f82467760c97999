// A few quiet sounds, synthesised by ZzFX.
import { setting } from "../platform/setting";

export const muted = setting("muted", [false, true]);

const WAVES = { sine: 0, triangle: 1, noise: 4 };

interface Note {
  /** In seconds, as is `length`. */
  at?: number;
  pitch: number;
  length: number;
  volume?: number;
  wave?: keyof typeof WAVES;
  /** Below 0, the pitch falls. */
  slide?: number;
}

/** The last note rings on. */
const tune = (pitches: number[], step: number, ring: number): Note[] =>
  pitches.map((pitch, index) => ({
    at: index * step,
    pitch,
    length: index === pitches.length - 1 ? ring : step * 1.6,
  }));

const SOUNDS = {
  roll: [0, 0.06, 0.14, 0.25].map((at, index) => ({ at, pitch: 900 - index * 110, length: 0.025, volume: 0.5 })),
  hit: [
    { pitch: 170, length: 0.09, wave: "sine", slide: -2 },
    { pitch: 400, length: 0.03, wave: "noise", volume: 0.25 },
  ],
  death: [
    { pitch: 240, length: 0.24, slide: -1.2 },
    { pitch: 300, length: 0.06, wave: "noise", volume: 0.3 },
  ],
  wipeOut: [
    { pitch: 98, length: 0.6 },
    { pitch: 139, length: 0.5, volume: 0.7 },
    { pitch: 200, length: 0.25, wave: "noise", volume: 0.2 },
  ],
  victory: tune([392, 523, 659, 784], 0.11, 0.55),
  defeat: tune([294, 262, 233, 196], 0.17, 0.6),
  right: tune([659, 988], 0.09, 0.25),
  wrong: tune([233, 185], 0.13, 0.25),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

type Synthesiser = typeof import("zzfx").ZZFX;

/** A sound that is later than this, in milliseconds, would belong to nothing on the screen. */
const LATEST = 300;

const rendered = new Map<Sound, number[]>();
let synthesiser: Synthesiser | undefined;
let hasBeenPressed = false;

for (const press of ["click", "keydown"]) {
  const wake = (): void => {
    hasBeenPressed = true;
    // Safari lets sound start only during a press.
    if (!muted.peek()) synthesiser?.audioContext.resume().catch(() => {});
  };
  addEventListener(press, wake, { capture: true });
}

function render(zzfx: Synthesiser, notes: Note[]): number[] {
  const mix: number[] = [];
  for (const { at = 0, pitch, length, volume = 1, wave = "triangle", slide = 0 } of notes) {
    const start = Math.round(at * zzfx.sampleRate);
    const samples = zzfx.buildSamples(volume, 0, pitch, 0.004, 0, length, WAVES[wave], 1, slide);
    while (mix.length < start + samples.length) mix.push(0);
    for (const [index, sample] of samples.entries()) mix[start + index] = (mix[start + index] ?? 0) + sample;
  }
  return mix;
}

async function sound(name: Sound, volume: number): Promise<void> {
  const askedAt = performance.now();
  // ZzFX makes its AudioContext as it loads, so it is loaded no sooner than it may be heard.
  synthesiser ??= (await import("zzfx")).ZZFX;
  await synthesiser.audioContext.resume();
  if (muted.peek() || performance.now() - askedAt > LATEST) return;
  const samples = rendered.get(name) ?? render(synthesiser, SOUNDS[name]);
  rendered.set(name, samples);
  synthesiser.playSamples([samples], volume);
}

/** Plays a sound, unless the page is muted, hidden or has not been pressed yet. `volume` is from 0 to 1. */
export function play(name: Sound, volume = 1): void {
  // The game is whole without sound, so a failure is not worth a word.
  if (hasBeenPressed && !muted.peek() && !document.hidden) sound(name, volume).catch(() => {});
}
