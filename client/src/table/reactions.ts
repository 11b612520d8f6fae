// The reactions and phrases that are showing over the seats, and the computer players' moods.

import { signal } from "@preact/signals";

import { reactions as reactionSetting } from "../device-settings.ts";
import type { Mood, Player } from "../faces/art.ts";
import type { Reaction } from "../wire.ts";

const SHOWN_MS = 2500;

/** A person or a computer, by number. */
type Speaker = Omit<Player, "name">;

interface Expressed {
  reaction?: Reaction;
  mood?: Mood;
}

export interface ShownReaction extends Expressed {
  id: number;
  speaker: Speaker;
}

function isSameSpeaker(one: Speaker, other: Speaker): boolean {
  return one.computer ? one.computer === other.computer : !other.computer && one.person === other.person;
}

export class Reactions {
  private readonly shown = signal<ShownReaction[]>([]);
  private lastId = 0;

  of(speaker: Speaker): ShownReaction | undefined {
    return this.shown.value.find((shown) => isSameSpeaker(shown.speaker, speaker));
  }

  /** Shows a reaction for a moment, in place of that speaker's last one. Someone who has muted them sees only moods. */
  show(speaker: Speaker, { reaction, mood }: Expressed): void {
    this.lastId++;
    const id = this.lastId;

    const others = this.shown.value.filter((shown) => !isSameSpeaker(shown.speaker, speaker));
    this.shown.value = [
      ...others,
      { id, speaker, mood, reaction: reactionSetting.value === "on" ? reaction : undefined },
    ];

    setTimeout(() => {
      this.shown.value = this.shown.value.filter((shown) => shown.id !== id);
    }, SHOWN_MS);
  }
}
