// The bot's screens. To add one, get there as a person would and call `snap`. Each scene has a new sandbox.

import type { Snap } from "./camera.ts";
import type { Person } from "./person.ts";
import { matchIsOver, playable, playToTurn, playUntil } from "./play.ts";
import type { Sandbox } from "./sandbox.ts";

interface Scene {
  /** Command-line flags for the sandbox. */
  flags?: string[];
  play: (sandbox: Sandbox, snap: Snap) => Promise<void>;
}

export const SCENES: Record<string, Scene> = {
  match: { play: match },
  menus: { play: menus },
  solo: { play: solo },
  votes: { play: votes },
  moderation: { play: moderation },
  crowd: { play: crowd },
  lesson: { play: lesson },
  dhivehi: { play: inLanguage("ދިވެހި (Dhivehi)") },
  hindi: { play: inLanguage("हिन्दी (Hindi)") },
  urdu: { play: inLanguage("اردو (Urdu)") },
  "no-emojis": { flags: ["--no-emojis"], play: solo },
};

/** The message of the live table. */
function table(person: Person) {
  return person.publicMessages.filter({ has: person.button("My hand") }).last();
}

/** The README's pictures come from here. */
async function match(sandbox: Sandbox, snap: Snap): Promise<void> {
  const aisha = await sandbox.person("Aisha");
  const hassan = await sandbox.person("Hassan");
  const players = [aisha, hassan];
  await aisha.run("/bondi start", { rounds: 3 });
  await snap("hosting", aisha, 9);
  await hassan.press("Join");
  await snap("joined", hassan, 9);
  const mariyam = await sandbox.person("Mariyam");
  await mariyam.sees("Hassan");
  await snap("lobby", mariyam, mariyam.publicMessages.filter({ has: mariyam.button("Join") }));

  await aisha.press("Deal");
  await playToTurn(aisha, players, 3);
  await snap("turn", aisha, table(aisha));
  await snap("turn-on-screen", aisha, "screen");
  await snap("waiting", hassan, table(hassan));

  const result = mariyam.publicMessages.filter({ hasText: "is the Bondi" }).first();
  await playUntil(players, () => result.isVisible());
  await snap("round-over", mariyam, result);
  await playUntil(players, () => matchIsOver(mariyam));
  await snap("standings", mariyam, mariyam.publicMessages.filter({ has: mariyam.button("Rematch") }));

  await aisha.run("/bondi leaderboard");
  await snap("leaderboard", aisha);
  await aisha.run("/bondi stats", { player: "Hassan" });
  await snap("stats", aisha);
  await aisha.run("/bondi review");
  await snap("review", aisha);
}

async function menus(sandbox: Sandbox, snap: Snap): Promise<void> {
  const mariyam = await sandbox.person("Mariyam");
  await mariyam.type("/");
  await snap("commands", mariyam, "screen");
  await mariyam.type("/bondi start");
  await snap("start-options", mariyam, "screen");

  for (const command of ["hand", "leaderboard", "rules", "preferences", "settings"]) {
    await mariyam.run(`/bondi ${command}`);
    await snap(command, mariyam);
  }

  await mariyam.run("/bondi start");
  await mariyam.press("House rules");
  await snap("house-rules", mariyam);
  await mariyam.openMenu();
  await snap("house-rules-open", mariyam, "screen");
  await mariyam.pick("Turn timer");
  await mariyam.press("Type a value");
  await snap("form", mariyam, "screen");
  await mariyam.submit("90s");
  await mariyam.choose("Taking a hand");
  await snap("house-rule", mariyam);
}

async function votes(sandbox: Sandbox, snap: Snap): Promise<void> {
  const aisha = await sandbox.person("Aisha");
  const hassan = await sandbox.person("Hassan");
  await aisha.run("/bondi start", { rules: "punjab", rounds: 1 });
  await hassan.press("Join");
  await aisha.press("Deal");
  await playToTurn(aisha, [aisha, hassan], 2);
  await aisha.run("/bondi pause");
  await hassan.press("Agree to pause");
  await snap("paused", aisha, table(aisha));
  await aisha.run("/bondi kick", { player: "Hassan" });
  await aisha.run("/bondi stop");
  await snap("stop", aisha, "screen");
  await aisha.press("Yes, stop");
  await aisha.sees("Final standings");
  await snap("stopped", hassan, "screen");
}

async function moderation(sandbox: Sandbox, snap: Snap): Promise<void> {
  const aisha = await sandbox.person("Aisha");
  const mariyam = await sandbox.person("Mariyam");
  await aisha.run("/bondi start", { solo: true, rounds: 1 });
  await mariyam.run("/bondi start", { invite: "<@&7>" });
  await mariyam.run("/bondi invite", { player: "Hassan" });
  await snap("invited", mariyam, "screen");
  await playUntil([aisha], () => matchIsOver(aisha));
  await mariyam.run("/bondi moderate", { player: "Aisha" });
  await mariyam.press("Bar from games");
  await snap("player", mariyam);
  await mariyam.openMenu();
  await snap("matches", mariyam, "screen");
  await mariyam.pick(0);
  await snap("voiding", mariyam);
  await mariyam.press("Yes, void it");
  await mariyam.run("/bondi moderate");
  await snap("list", mariyam, 3);
}

async function solo(sandbox: Sandbox, snap: Snap): Promise<void> {
  const aisha = await sandbox.person("Aisha");
  await aisha.open("@ Bondi");
  await aisha.run("/bondi start", { solo: true });
  await playToTurn(aisha, [aisha], 2);
  await aisha.press("Hint");
  await snap("hint", aisha, 9);
  await aisha.run("/bondi preferences");
  await aisha.choose("Confirm each card");
  await aisha.choose("On", 1);
  await aisha.run("/bondi hand");
  await playable(aisha).first().click();
  await aisha.settled();
  await snap("confirming", aisha);
  await aisha.run("/bondi leave");
  await snap("leaving", aisha);

  await aisha.open("# games");
  await aisha.run("/bondi start", { solo: true, seats: 2 });
  await playToTurn(aisha, [aisha], 0);
  await snap("big-hand", aisha);
}

/** The most seats, with long and right-to-left names, in a thread. */
async function crowd(sandbox: Sandbox, snap: Snap): Promise<void> {
  const host = await sandbox.person("Mohamed Abdul Rahman Ibrahim");
  const players = [host, await sandbox.person("عائشہ")];
  await host.run("/bondi start", { rules: "donkey", seats: 13, thread: true });
  await snap("thread-opened", host, 9);
  for (const player of players) await player.open("↳");
  await players[1]?.press("Join");
  await snap("lobby", host, 9);
  await host.press("Deal");
  for (const player of players) await player.press("My hand");
  await playToTurn(host, players, 2);
  await snap("turn", host, table(host));

  const latecomer = await sandbox.person("Hassan");
  await latecomer.open("↳");
  await latecomer.press("Join next round");
  await snap("latecomer", latecomer, table(latecomer));
}

async function lesson(sandbox: Sandbox, snap: Snap): Promise<void> {
  const aisha = await sandbox.person("Aisha");
  await aisha.run("/bondi rules");
  await aisha.press("Two-minute lesson");

  for (;;) {
    await snap("task", aisha);
    await playable(aisha).last().click();
    await aisha.settled();
    await snap("result", aisha);
    if (!(await aisha.button("Next").isVisible())) return;

    await aisha.press("Next");
  }
}

/** `language` is its label in the menus. Once it is set, no English label can be relied on. */
function inLanguage(language: string): Scene["play"] {
  return async (sandbox, snap) => {
    const aisha = await sandbox.person("Aisha");
    const mariyam = await sandbox.person("Mariyam");
    await aisha.run("/bondi preferences");
    await aisha.choose("Language");
    await aisha.choose(language, 1);
    await snap("preferences", aisha);
    await mariyam.run("/bondi settings");
    await mariyam.choose("Language of the table");
    await mariyam.choose(language, 1);

    await aisha.run("/bondi rules");
    await snap("rules", aisha);
    await aisha.run("/bondi start");
    await snap("lobby", aisha, 2);
    await aisha.open("# games");
    await aisha.run("/bondi start", { solo: true, rounds: 1 });
    await playToTurn(aisha, [aisha], 3);
    await snap("turn", aisha, 2);
    await playUntil([aisha], () => aisha.publicMessages.locator(".picture").isVisible());
    await snap("standings", aisha, 2);

    for (const command of ["leaderboard", "stats", "review"]) {
      await aisha.run(`/bondi ${command}`);
      await snap(command, aisha);
    }
  };
}
