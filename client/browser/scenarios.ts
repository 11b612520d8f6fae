// Scenarios that together reach every screen. Each calls `onScreen` at every screen on its way.

import { expect } from "@playwright/test";

import type { Site } from "./fixture.ts";
import type { Phone } from "./phone.ts";

export type ScreenHandler = (name: string, phone: Phone) => Promise<unknown>;

/** A pace so slow that no computer moves, and no round is dealt, while a screen is checked. */
const FROZEN_PACE_MS = 60_000;
const LONG_NAMES = ["Mohamed Abdul Rahman", "Mohamed Abdul Rasheed", "عائشہ صدیقی"];

/** Opens a dialog by its button, waits for the text `shows` in it, and closes it again after `onScreen`. */
async function visitDialog(
  phone: Phone,
  button: string,
  shows: string | RegExp,
  onScreen: ScreenHandler,
): Promise<void> {
  await phone.press(button);
  await phone.page.getByRole("dialog").getByText(shows).first().waitFor();
  await onScreen(button.toLowerCase().replaceAll(" ", "-"), phone);
  await phone.escape();
}

async function plainPages(site: Site, onScreen: ScreenHandler): Promise<void> {
  const phone = await site.phone();
  await phone.soloRules.waitFor();
  await onScreen("home", phone);
  await phone.openRules();
  await onScreen("solo-rules", phone);
  await phone.escape();
  await phone.follow("Learn");
  await phone.cards.first().waitFor();
  await onScreen("lesson", phone);
  await phone.tap("Queen of hearts");
  await phone.press("Next");
  await phone.tap("9 of clubs");
  await phone.sees("That was you!");
  await onScreen("lesson-answer", phone);
  await visitDialog(phone, "Rules and tips", "Aces are high", onScreen);

  for (const [link, shows] of [
    ["Preferences", "Confirm each card"],
    ["My data", "One cookie"],
    ["Use another device", "Get a code"],
  ] as const) {
    await phone.follow("Home");
    await phone.follow(link);
    await phone.sees(shows);
    await onScreen(link.toLowerCase().replaceAll(" ", "-"), phone);
  }

  await phone.press("Get a code");
  const link = await phone.page.getByLabel("Link for my other device").inputValue();
  await onScreen("pass", phone);
  const other = await site.phone(link);
  await other.sees("Go on only if");
  await onScreen("pass-found", other);
  await other.page.goto(`${site.server.address}/r/nothing`);
  await other.sees("leads to no room");
  await onScreen("wrong-link", other);
}

async function fourPeople(site: Site, onScreen: ScreenHandler): Promise<void> {
  await site.setPace(FROZEN_PACE_MS);
  site.server.deal("5C 9H", "QC 2H 3H 4S 7S TS KS JD 8D", "7C", "AD");
  const aisha = await site.phone();
  const link = await aisha.host("Aisha", { Hints: "on" });
  await onScreen("new-lobby", aisha);
  await aisha.press("My face", "Tiger");
  const visitor = await site.phone(link);
  await visitor.page.getByLabel("Language").waitFor();
  await onScreen("invited", visitor);
  const second = await site.joinedPhone(link, LONG_NAMES[0] ?? "");
  const third = await site.joinedPhone(link, LONG_NAMES[1] ?? "");
  const fourth = await site.joinedPhone(link, LONG_NAMES[2] ?? "");
  await second.press("My face", "Elephant");
  await onScreen("lobby", aisha);
  await aisha.press("Deal", "Deal anyway");
  await aisha.play("5 of clubs");
  await second.yourTurn.waitFor();
  await second.press("Hint");
  await second.sees("the only card");
  await onScreen("hint", second);
  await onScreen("watching", visitor);
  await second.play("Queen of clubs");
  await third.play("7 of clubs");
  await fourth.play("Ace of diamonds");
  await second.sees("You pick up 4");
  await visitDialog(second, "History", "You pick up 4", onScreen);
  await visitDialog(second, "Menu", "Vote to stop", onScreen);
  await second.play("2 of hearts");
  await aisha.play("9 of hearts");
  await aisha.button("Next round").waitFor();
  await onScreen("round-end", aisha);
  for (const voter of [third, fourth]) await voter.press("Menu", "Vote to stop");
  await second.sees("2 of 3 votes");
  await onScreen("vote", second);
  await second.press("Vote to stop");
  await aisha.standings.waitFor();
  await aisha.press("Results and records");
  await visitDialog(aisha, "Leaderboard", "Its mark is par", onScreen);
  await visitDialog(aisha, "My last round", "you finished", onScreen);
  await aisha.follow("Home");
  await aisha.sees("All my matches");
  await onScreen("home-again", aisha);
}

/** Aisha's room has a name and a weekly game. Returns her phone and the room's link. */
export async function planGameNight(site: Site, rules: Record<string, string>): Promise<[Phone, string]> {
  const aisha = await site.phone(undefined, { timezoneId: "Asia/Karachi" });
  const link = await aisha.host("Aisha", rules);
  await aisha.press("Plan a game night");
  await aisha.set("Name of the room", "Sunday cousins");
  await aisha.press("Save");
  await aisha.sees("Sunday");
  await aisha.page.getByRole("link", { name: "Add to my calendar" }).waitFor();
  return [aisha, link];
}

/** Opens a television, and types the code that this phone is given. */
export async function showOnTv(site: Site, phone: Phone, onScreen?: ScreenHandler): Promise<Phone> {
  await phone.press("Show on TV");
  const code = await phone.page.locator(".pass-code").innerText();
  await onScreen?.("tv-code", phone);

  const tv = await site.phone(`${site.server.address}/tv`);
  await tv.page.getByLabel("type its code here").fill(` ${code.toLowerCase()}`);
  await onScreen?.("tv-asking", tv);
  // A real television fills its screen, but a window that does can't be resized.
  await tv.page.evaluate(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
  await tv.page.keyboard.press("Enter");
  await phone.sees("Your TV is showing this room");
  await phone.escape();
  return tv;
}

async function gameNight(site: Site, onScreen: ScreenHandler): Promise<void> {
  await site.setPace(FROZEN_PACE_MS);
  site.server.deal("9H", "QH 4S 7S TS KS JD", "AD");
  const [aisha, link] = await planGameNight(site, { Seats: "3", Rounds: "1" });
  await onScreen("next-game", aisha);
  await aisha.escape();
  await visitDialog(aisha, "My face", "My face", onScreen);
  await aisha.press("My face", "Peacock");
  await visitDialog(aisha, "Invite", "Copy", onScreen);
  const tv = await showOnTv(site, aisha, onScreen);

  const dadi = await site.joinedPhone(link, "Dadi");
  await dadi.press("My face", "Owl");
  const imran = await site.joinedPhone(link, "Imran");
  await aisha.press("Players");
  await aisha.page.getByRole("radio", { name: "Dadi" }).click();
  await dadi.sees("You play with hints");
  await onScreen("players", aisha);
  await aisha.escape();
  await onScreen("tv-lobby", tv);

  await aisha.press("Deal");
  await aisha.play("9 of hearts");
  await dadi.press("Menu", "Preferences");
  for (const setting of ["Large cards", "Confirm each card"]) await dadi.set(setting, "on");
  await dadi.escape();
  await dadi.play("Queen of hearts");
  await onScreen("large-cards", dadi);
  await dadi.press("Play Queen of hearts");
  await imran.press("Reactions");
  await onScreen("reactions", imran);
  await imran.press("Sorry!");
  await onScreen("tv-table", tv);

  await imran.play("Ace of diamonds");
  await aisha.sees("Your rating");
  await onScreen("match-end", aisha);
  await onScreen("tv-end", tv);
  await visitDialog(aisha, "Share", "Save the picture", onScreen);
  await aisha.press("Menu");
  await visitDialog(aisha, "Room", "Lock the room", onScreen);

  await aisha.follow("Home");
  await aisha.follow("All my matches");
  await aisha.sees("Sunday cousins");
  await onScreen("matches", aisha);
  await aisha.press("🏆 You win the match!");
  await onScreen("past-match", aisha);
}

async function reclaiming(site: Site, onScreen: ScreenHandler): Promise<void> {
  const aisha = await site.phone();
  const link = await aisha.host("Aisha", { Seats: "4", "Turn timer": "24h" });
  const chatApp = await site.joinedPhone(link, "Dadi");
  await chatApp.page.goto("about:blank");
  await aisha.sees("Not here");

  site.server.deal("AS KS 4H", "2S 3S 9H", "4S 5S", "6S 7S");
  await aisha.press("Deal");
  await aisha.yourTurn.waitFor();
  const safari = await site.phone(link);
  await visitDialog(safari, "I'm already at this table", "pick your name", (_, phone) => onScreen("claim", phone));
  await safari.press("I'm already at this table", "Dadi");
  await safari.sees("Tell them your number");
  await onScreen("claim-waiting", safari);
  await onScreen("claim-question", aisha);
  await aisha.press("Approve", "Close");
  await expect(aisha.button("Turn alerts on")).toBeHidden();
  await aisha.play("Ace of spades");
  await aisha.button("Turn alerts on").waitFor();
  await onScreen("slow-game", aisha);

  await chatApp.page.goto(site.server.address);
  await chatApp.sees("Waiting for you");
  await onScreen("home-waiting", chatApp);
  await chatApp.follow("Your turn");
  await chatApp.sees("was given your seat");
  await onScreen("claim-approved", chatApp);
}

async function removals(site: Site, onScreen: ScreenHandler): Promise<void> {
  const aisha = await site.phone();
  const link = await aisha.host("Aisha", { Seats: "3" });
  const pest = await site.joinedPhone(link, LONG_NAMES[0] ?? "");

  await aisha.press("Players", `Remove ${LONG_NAMES[0]}`);
  await onScreen("remove-question", aisha);
  await aisha.press("Remove");
  await pest.sees("You were removed");
  await aisha.button("Let back").waitFor();
  await onScreen("players-with-removed", aisha);
  await aisha.escape();

  const leaver = await site.joinedPhone(link, LONG_NAMES[1] ?? "");
  await aisha.press("Deal");
  await leaver.cards.first().waitFor();
  await leaver.press("Menu", "Leave", "Yes, leave");
  await aisha.autoplay(1);
  await aisha.yourTurn.waitFor();
  await aisha.press("Menu");
  await visitDialog(aisha, "Stop the match", "After this round", onScreen);
  await aisha.autoplay();
  await aisha.sees("Your rating");
  await onScreen("changed-hands", aisha);
  await aisha.follow("Home");
  await aisha.follow("Statistics");
  await aisha.sees("Cuts given");
  await onScreen("statistics", aisha);
}

async function votedOutAtDonkey(site: Site, onScreen: ScreenHandler): Promise<void> {
  await site.setPace(FROZEN_PACE_MS);
  site.server.deal("AS 2D 7C", "3H 4C 8D", "9H 2H 5C KD");
  const aisha = await site.phone();
  const link = await aisha.host("Aisha", { Rules: "donkey", Seats: "3" });
  const hassan = await site.joinedPhone(link, "Hassan");
  const zoya = await site.joinedPhone(link, "Zoya");
  await aisha.press("Deal");
  await aisha.play("Ace of spades");
  await hassan.sees("your card sets trump");
  await hassan.play("3 of hearts");
  await zoya.sees("You must trump");
  await onScreen("must-trump", zoya);

  for (const voter of [aisha, hassan]) await voter.press("Menu", "Room", "Players", "Remove Zoya", "Remove");
  await zoya.sees("You are removed when this round ends");
  await onScreen("being-removed", zoya);
}

async function solo(site: Site, onScreen: ScreenHandler): Promise<void> {
  await site.setPace(100);
  for (const seats of ["2", "4", "7"]) {
    site.server.deal();
    const phone = await site.phone();
    await phone.chooseRules({ Seats: seats });
    await phone.press("Play now");
    await phone.autoplay(2);
    await phone.yourTurn.waitFor();
    await phone.page.locator(".cutting-card, .leaving, .stamp").first().waitFor({ state: "detached" });
    await onScreen(`${seats}-seats`, phone);
  }
}

async function crowded(site: Site, onScreen: ScreenHandler): Promise<void> {
  await site.setPace(50);
  const suit = (letter: string) => [..."23456789TJQKA"].map((rank) => rank + letter);
  const forty = [...suit("H"), ...suit("C"), ...suit("D"), "KS"];

  const others = suit("S")
    .slice(0, 11)
    .map((spade, index) => `${index % 3 === 2 ? suit("C")[index] : spade} ${suit("H")[index]}`);

  site.server.deal("AS 2D", forty.join(" "), ...others);
  const host = await site.phone();
  const link = await host.host(LONG_NAMES[0] ?? "", { Rules: "donkey", Seats: "13" });
  const last = await site.joinedPhone(link, LONG_NAMES[1] ?? "");
  await onScreen("13-seats-lobby", host);
  await host.press("Deal");
  await host.play("Ace of spades");
  await last.yourTurn.waitFor();
  await onScreen("13-seats-40-cards", last);
  await last.play("King of spades");
  await host.press("Menu", "Preferences");
  await host.set("Show who lacks a suit", "on");
  await host.escape();
  await host.page.locator(".voids").first().waitFor();
  await onScreen("13-seats", host);
}

async function otherLanguages(site: Site, onScreen: ScreenHandler): Promise<void> {
  const languages = [
    { tag: "ur", playNow: "ابھی کھیلیں", friends: "دوستوں کے ساتھ کھیلیں" },
    { tag: "dv", playNow: "މިހާރު ކުޅޭ", friends: "ރައްޓެހިންނާ ކުޅޭ" },
    { tag: "hi", playNow: "अभी खेलें", friends: "दोस्तों के साथ खेलें" },
  ];

  for (const { tag, playNow, friends } of languages) {
    const phone = await site.phone(undefined, { locale: tag });
    await phone.page.evaluate(() => localStorage.setItem("choices", '{"rounds":"1"}'));
    await phone.page.reload();
    await phone.soloRules.waitFor();
    await onScreen(`${tag}-home`, phone);
    await phone.press(playNow);
    await phone.autoplay(2);
    await phone.playable.first().waitFor();
    await onScreen(`${tag}-table`, phone);
    if (tag !== "ur") continue;

    await phone.page.locator(".icon-history").click();
    await phone.page.locator(".history").waitFor();
    await onScreen(`${tag}-history`, phone);
    await phone.escape();
    await phone.autoplay();
    await phone.page.locator(".rating-change strong").waitFor();
    await onScreen(`${tag}-match-end`, phone);
    await phone.page.goto(`${site.server.address}/statistics`);
    await phone.page.locator(".rating-panel").waitFor();
    await onScreen(`${tag}-statistics`, phone);
    await phone.page.goto(site.server.address);
    await phone.press(friends);
    await phone.page.locator(".bottom-bar").waitFor();
    await onScreen(`${tag}-lobby`, phone);
  }
}

/** Plays a round with no thought, and returns the link to its replay. */
export async function playCostlyRound(site: Site, onScreen?: ScreenHandler): Promise<string> {
  const phone = await site.phone();
  await phone.page.goto(`${site.server.address}/preferences`);
  await phone.page.getByLabel("Your name").fill("Aisha");
  await phone.follow("Home");
  await phone.chooseRules({ Rounds: "1" });
  await phone.press("Play now");
  await phone.autoplay();
  await phone.press("My last round");
  await phone.sees("Step through the round");
  await onScreen?.("review", phone);
  await phone.follow("Step through the round");
  await phone.press("Share");
  return phone.page.getByRole("textbox", { name: "Replay" }).inputValue();
}

/** Loses a round by leading the 9 of hearts where the 2 would have won, and opens its review. */
export async function reviewLostDuel(site: Site): Promise<Phone> {
  site.server.deal("AS 2H 9H", "KS 5H 3D");
  const phone = await site.phone();
  await phone.chooseRules({ Seats: "2", Rounds: "1" });
  await phone.press("Play now");
  for (const card of ["Ace of spades", "9 of hearts"]) await phone.play(card);
  await phone.autoplay();
  await phone.press("My last round");
  return phone;
}

async function onTheDevice(site: Site, onScreen: ScreenHandler): Promise<void> {
  const reader = await site.phone(await playCostlyRound(site, onScreen));
  await reader.page.locator(".chances circle").first().waitFor();
  await reader.page.getByLabel("Move", { exact: true }).fill("2");
  await onScreen("replay", reader);
  await reader.press("Costly move");
  await onScreen("replay-costly", reader);
  const phone = await site.offlinePhone();
  await phone.press("Play now");
  await phone.yourTurn.waitFor();
  await onScreen("offline-table", phone);
  await phone.page.goBack();
  await phone.sees("Games on this device");
  await onScreen("offline-home", phone);
  await phone.follow("My data");
  await onScreen("offline-data", phone);

  await phone.follow("Home");
  await phone.follow("Puzzles");
  await phone.set("Puzzles", "hard");
  await phone.sees("Somewhere among the others");
  await onScreen("puzzle", phone);
  await phone.playable.first().click();
  await phone.button("Next").waitFor();
  await onScreen("puzzle-answer", phone);
}

async function daily(site: Site, onScreen: ScreenHandler): Promise<void> {
  const phone = await site.phone();
  await phone.page.evaluate(() => localStorage.setItem("suitable-level", '"hard"'));
  await phone.page.reload();
  await phone.sees("You have outgrown");
  await onScreen("next-level", phone);

  await phone.follow("Daily deal");
  await phone.sees("with no hints");
  await onScreen("daily", phone);
  await phone.press("Play today's deal");
  await phone.yourTurn.waitFor();
  await phone.autoplay();
  await phone.sees("How everyone did");
  await onScreen("daily-end", phone);
}

async function amongStrangers(site: Site, onScreen: ScreenHandler): Promise<void> {
  const settings = { BONDI_SITE_NAME: "Cards of Malé", BONDI_CONTACT: "cards@example.org" };
  await site.restartWith({ BONDI_OPEN_TABLES: "on", ...settings });
  site.server.deal("AS", "2S", "3S", "4S 5S");

  const aisha = await site.phone();
  await aisha.follow("About this site");
  await aisha.sees("Cards of Malé");
  await expect(aisha.page.getByRole("link", { name: "@" })).toHaveAttribute("href", "mailto:cards@example.org");
  await onScreen("about", aisha);

  await aisha.follow("Home");
  const hassan = await site.phone();
  await aisha.press("Play online");
  await aisha.sees("Here you are Myna 11");
  await hassan.press("Play online");
  await aisha.sees("Bulbul 12");
  await onScreen("open-table", aisha);
  await Promise.all([aisha, hassan].map(({ cards }) => cards.first().waitFor()));
}

export const SHORT_HANDS = ["2S 9H 4D", "3S 8H 5C", "4S 7H 6D", "5S 6H QD"];

/** Aisha opens a tournament whose stages have one round. Returns her phone and the tournament's link. */
export async function openTournament(
  site: Site,
  choices: Record<string, string>,
  onScreen?: ScreenHandler,
): Promise<[Phone, string]> {
  const aisha = await site.phone();
  await aisha.host("Aisha");
  await aisha.press("Menu", "Results and records");
  await aisha.follow("Tournament");

  for (const [label, value] of Object.entries({ Rounds: "1", ...choices })) await aisha.set(label, value);

  await onScreen?.("tournament-form", aisha);
  await aisha.page.getByLabel("Name", { exact: true }).fill("Ramadan night");
  await aisha.page.keyboard.press("Enter");
  await aisha.sees("Sign-up is open");
  return [aisha, await aisha.page.getByLabel("Invite link").inputValue()];
}

export async function signUp(site: Site, link: string, name: string): Promise<Phone> {
  const phone = await site.phone(link);
  await phone.page.getByLabel("Your name").fill(name);
  await phone.press("Sign up");
  await phone.sees("You are signed up");
  return phone;
}

async function tournament(site: Site, onScreen: ScreenHandler): Promise<void> {
  site.server.deal(...SHORT_HANDS);
  const [aisha, link] = await openTournament(site, {}, onScreen);
  const phones: Phone[] = [];
  for (const name of [...LONG_NAMES, "Zoya"]) phones.push(await signUp(site, link, name));
  await aisha.sees("Signed up (4)");
  await onScreen("tournament-sign-up", aisha);
  await aisha.press("Start now");
  await aisha.sees("Tables in play");
  await onScreen("tournament-stage", aisha);
  await Promise.all(phones.map((phone) => phone.autoplay()));
  await aisha.sees("is the champion");
  await onScreen("tournament-end", aisha);
  await aisha.press("Open sign-up", "Ramadan night");
  await aisha.sees("is the champion");
  await onScreen("tournament-earlier", aisha);
  await aisha.follow("Go to the room");
  await aisha.press("Menu", "Results and records", "Season", "Continue");
  await aisha.sees("Is this right?");
  await onScreen("season-preview", aisha);
  await aisha.press("Yes, that's right");
  await aisha.sees("End the season");
  await onScreen("season", aisha);
}

export const SCENARIOS = {
  amongStrangers,
  plainPages,
  fourPeople,
  gameNight,
  reclaiming,
  removals,
  votedOutAtDonkey,
  solo,
  crowded,
  otherLanguages,
  onTheDevice,
  daily,
  tournament,
};
