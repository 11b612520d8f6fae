// Short synthesized sounds, and the vibration that goes with some of them.

import { sound, vibration } from "../device-settings.ts";

/** A tone that slides from one pitch to another. Pitches are in hertz, and times in seconds. */
interface Note {
  from: number;
  to: number;
  start: number;
  length: number;
}

/** `buzz` is a pattern for `navigator.vibrate`. */
const CUES = {
  card: { notes: [{ from: 900, to: 180, start: 0, length: 0.05 }], buzz: [] },
  cut: {
    notes: [
      { from: 190, to: 45, start: 0, length: 0.3 },
      { from: 1200, to: 150, start: 0, length: 0.07 },
    ],
    buzz: [70],
  },
  turn: {
    notes: [
      { from: 660, to: 660, start: 0, length: 0.12 },
      { from: 880, to: 880, start: 0.09, length: 0.2 },
    ],
    buzz: [25],
  },
  safe: {
    notes: [
      { from: 523, to: 523, start: 0, length: 0.15 },
      { from: 659, to: 659, start: 0.12, length: 0.15 },
      { from: 784, to: 784, start: 0.24, length: 0.35 },
    ],
    buzz: [],
  },
  lost: {
    notes: [
      { from: 330, to: 311, start: 0, length: 0.25 },
      { from: 294, to: 277, start: 0.25, length: 0.25 },
      { from: 262, to: 196, start: 0.5, length: 0.6 },
    ],
    buzz: [90, 60, 160],
  },
} satisfies Record<string, { notes: Note[]; buzz: number[] }>;

let context: AudioContext | undefined;
let wasTouched = false;

// Browsers allow no sound or vibration before a tap, and Safari starts sound only during one.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, ({ isTrusted }) => {
    wasTouched ||= isTrusted;
    if (!wasTouched || sound.value !== "on") return;

    context ??= new AudioContext();
    context.resume().catch(() => undefined);
  });
}

export function playCue(name: keyof typeof CUES): void {
  const { notes, buzz } = CUES[name];
  if (wasTouched && vibration.value === "on" && buzz.length > 0 && "vibrate" in navigator) navigator.vibrate(buzz);
  if (context?.state !== "running" || sound.value !== "on") return;

  for (const { from, to, start, length } of notes) {
    const tone = new OscillatorNode(context, { type: "triangle" });
    const volume = new GainNode(context);
    const at = context.currentTime + start;

    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length);
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
