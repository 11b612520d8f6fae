// Playing cards from what the page shows. It leans on no wording but the cards' labels and "Rematch".

import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

import { errors, type Locator } from "@playwright/test";

import type { Person } from "./person.ts";

export const CARD = /(?:10|[2-9JQKA])[♠♥♦♣]/;
const SUIT_TAB = /[♠♥♦♣]\uFE0F? \d+/;
const POLL_INTERVAL_MS = 25;
const POLLS_PER_SUIT_TAB = 20;
const TIMEOUT_MS = 60_000;

function pressable(person: Person, label: RegExp): Locator {
  return person.privateMessages.locator("discord-button:not([disabled])").filter({ hasText: label });
}

/** The cards that the person may play now. */
export function playable(person: Person): Locator {
  return pressable(person, CARD);
}

export async function hasTurn(person: Person): Promise<boolean> {
  return (await playable(person).count()) > 0;
}

export async function matchIsOver(person: Person): Promise<boolean> {
  return person.button("Rematch").isVisible();
}

/** Plays on to a turn of `person`, after `skipped` turns of theirs. */
export async function playToTurn(person: Person, people: Person[], skipped = 0): Promise<void> {
  let turnsSeen = 0;
  await playUntil(people, async (toPlay) => {
    if (toPlay === person) turnsSeen++;
    return turnsSeen > skipped || matchIsOver(person);
  });
}

/** Plays everyone's turns until `done`, which is asked before each card, and while nobody is to play. */
export async function playUntil(people: Person[], done: (toPlay?: Person) => Promise<boolean>): Promise<void> {
  let lastCardAt = Date.now();

  for (let polls = 1; Date.now() - lastCardAt < TIMEOUT_MS; polls++) {
    for (const person of people) {
      const isToPlay = await hasTurn(person);
      if (await done(isToPlay ? person : undefined)) return;

      if (isToPlay && (await pressAny(person, playable(person)))) {
        lastCardAt = Date.now();
        polls = 0;
      } else if (polls % POLLS_PER_SUIT_TAB === POLLS_PER_SUIT_TAB - 1) {
        // The open suit of a big hand may have nothing to play.
        await pressAny(person, pressable(person, SUIT_TAB));
      }
    }
    if (polls > 0) await sleep(POLL_INTERVAL_MS);
  }

  const screens = await Promise.all(people.map((person) => person.messages.last().innerText()));
  throw new Error(`nobody can play, and the last messages are:\n${screens.join("\n---\n")}`);
}

const pressesMade = new WeakMap<Person, number>();

/**
 * Presses one of the buttons, and returns false if there is none or it vanishes first. The choice varies from press to
 * press, or the same cards could go round for ever.
 */
async function pressAny(person: Person, buttons: Locator): Promise<boolean> {
  const count = await buttons.count();
  if (count === 0) return false;

  const presses = pressesMade.get(person) ?? 0;
  const choice = createHash("sha256").update(String(presses)).digest().readUInt32BE() % count;

  try {
    await buttons.nth(choice).click({ timeout: 3000 });
  } catch (error) {
    if (error instanceof errors.TimeoutError) return false;
    throw error;
  }

  pressesMade.set(person, presses + 1);
  await person.settled();
  return true;
}
