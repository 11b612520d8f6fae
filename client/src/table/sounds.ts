// Short sounds, made in code, and the buzz that goes with some of them.

import { sound, vibration } from "../device.ts";

/** A pitch in hertz, the pitch that it slides to, and its start and length in seconds. */
type Note = [from: number, to: number, start: number, length: number];

const CUES = {
  card: { notes: [[900, 180, 0, 0.05]], buzz: [] },
  cut: {
    notes: [
      [190, 45, 0, 0.3],
      [1200, 150, 0, 0.07],
    ],
    buzz: [70],
  },
  turn: {
    notes: [
      [660, 660, 0, 0.12],
      [880, 880, 0.09, 0.2],
    ],
    buzz: [25],
  },
  safe: {
    notes: [
      [523, 523, 0, 0.15],
      [659, 659, 0.12, 0.15],
      [784, 784, 0.24, 0.35],
    ],
    buzz: [],
  },
  lost: {
    notes: [
      [330, 311, 0, 0.25],
      [294, 277, 0.25, 0.25],
      [262, 196, 0.5, 0.6],
    ],
    buzz: [90, 60, 160],
  },
} satisfies Record<string, { notes: Note[]; buzz: number[] }>;

let context: AudioContext | undefined;
let wasTouched = false;

// Browsers allow neither before a tap, and Safari starts sound only during one.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, ({ isTrusted }) => {
    wasTouched ||= isTrusted;
    if (wasTouched && sound.value === "on") void (context ??= new AudioContext()).resume().catch(() => undefined);
  });
}

export function cue(name: keyof typeof CUES): void {
  const { notes, buzz } = CUES[name];
  if (wasTouched && vibration.value === "on" && buzz.length > 0 && "vibrate" in navigator) navigator.vibrate(buzz);
  if (context?.state !== "running" || sound.value !== "on") return;
  for (const [from, to, start, length] of notes) {
    const [tone, volume, at] = [
      new OscillatorNode(context, { type: "triangle" }),
      new GainNode(context),
      context.currentTime + start,
    ];
    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length);
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
