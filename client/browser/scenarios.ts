// Scenarios that together reach every screen. Each calls `onScreen` at every screen on its way.

import { expect } from "@playwright/test";

import type { Site } from "./fixture.ts";
import type { Phone } from "./phone.ts";

export const SIZES = {
  narrow: { width: 320, height: 568 },
  phone: { width: 390, height: 844 },
  sideways: { width: 740, height: 360 },
  desktop: { width: 1280, height: 800 },
};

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
  await phone.page.keyboard.press("Escape");
}

async function plainPages(site: Site, onScreen: ScreenHandler): Promise<void> {
  const phone = await site.phone();
  await phone.page.getByLabel("Seats").waitFor();
  await onScreen("home", phone);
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
    ["Use another device", "Get a code"],
    ["My data", "One cookie"],
  ] as const) {
    await phone.follow("Home");
    await phone.follow(link);
    await phone.sees(shows);
    await onScreen(link.toLowerCase().replaceAll(" ", "-"), phone);
  }

  await phone.page.goto(`${site.server.address}/device`);
  await phone.press("Get a code");
  const link = await phone.page.getByLabel("Link for my other device").inputValue();
  await onScreen("pass", phone);
  const other = await site.phone(link);
  await other.button("Continue").waitFor();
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
  await aisha.page.getByText("House rules").click();
  const visitor = await site.phone(link);
  await visitor.page.getByLabel("Language").waitFor();
  await onScreen("invited", visitor);
  const second = await site.joinedPhone(link, LONG_NAMES[0] ?? "");
  const third = await site.joinedPhone(link, LONG_NAMES[1] ?? "");
  const fourth = await site.joinedPhone(link, LONG_NAMES[2] ?? "");
  await aisha.press("QR code");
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
  await second.sees("picks up 4");
  await visitDialog(second, "History", "picks up 4", onScreen);
  await visitDialog(second, "Menu", "Vote to stop", onScreen);
  await second.press("Menu");
  await visitDialog(second, "Leave", "you can't rejoin", onScreen);
  await second.play("2 of hearts");
  await aisha.play("9 of hearts");
  await aisha.button("Close").waitFor();
  await onScreen("round-end", aisha);
  for (const voter of [third, fourth]) await voter.press("Menu", "Vote to stop");
  await second.sees("2 of 3 votes");
  await onScreen("vote", second);
  await second.press("Vote to stop");
  await aisha.standings.waitFor();
  await onScreen("match-end", aisha);
  await visitDialog(aisha, "Leaderboard", "Par is what", onScreen);
  await visitDialog(second, "Statistics", "Cuts:", onScreen);
  await visitDialog(aisha, "Past matches", "1 loss", onScreen);
  await visitDialog(aisha, "My last round", "you finished", onScreen);
  await aisha.follow("Home");
  await aisha.sees("My rooms");
  await onScreen("home-again", aisha);
}

async function reclaiming(site: Site, onScreen: ScreenHandler): Promise<void> {
  site.server.deal();
  const aisha = await site.phone();
  const link = await aisha.host("Aisha", { Seats: "4" });
  await aisha.type("Turn timer", "24h", "1day");
  await aisha.page.getByText("House rules").click();
  const chatApp = await site.joinedPhone(link, "Dadi");
  await chatApp.page.goto("about:blank");
  await aisha.sees("Not here");
  await aisha.page.getByText("Not here").scrollIntoViewIfNeeded();
  await onScreen("lobby-with-absence", aisha);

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
  site.server.deal();
  const aisha = await site.phone();
  const link = await aisha.host("Aisha", { Seats: "3" });
  await aisha.page.getByText("House rules").click();
  const pest = await site.joinedPhone(link, LONG_NAMES[0] ?? "");

  await visitDialog(aisha, `Remove ${LONG_NAMES[0]}`, "out of this room", (_, phone) =>
    onScreen("remove-question", phone),
  );

  await aisha.press(`Remove ${LONG_NAMES[0]}`, "Remove");
  await pest.sees("You were removed");
  await onScreen("removed", pest);
  await aisha.button("Let back").waitFor();
  await onScreen("lobby-with-removed", aisha);

  const leaver = await site.joinedPhone(link, LONG_NAMES[1] ?? "");
  await aisha.press("Deal");
  await leaver.press("Menu", "Leave", "Yes, leave");
  await aisha.autoplay(1);
  await aisha.yourTurn.waitFor();
  await aisha.press("Menu");
  await visitDialog(aisha, "Stop the match", "After this round", onScreen);
  await aisha.autoplay();
  await aisha.standings.waitFor();
  await onScreen("changed-hands", aisha);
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

  for (const voter of [aisha, hassan]) await voter.press("Menu", "Remove Zoya", "Remove Zoya");
  await zoya.sees("You are removed when this round ends");
  await onScreen("being-removed", zoya);
}

async function solo(site: Site, onScreen: ScreenHandler): Promise<void> {
  await site.setPace(100);
  for (const seats of ["2", "4", "7"]) {
    site.server.deal();
    const phone = await site.phone();
    await phone.choose("Seats", seats);
    await phone.press("Play now");
    await phone.autoplay(2);
    await phone.yourTurn.waitFor();
    await phone.page.locator(".cutting-card, .leaving").first().waitFor({ state: "detached" });
    await onScreen(`${seats}-seats`, phone);
  }
}

async function crowded(site: Site, onScreen: ScreenHandler): Promise<void> {
  await site.setPace(50);
  const suit = (letter: string) => [..."23456789TJQKA"].map((rank) => rank + letter);
  const forty = [...suit("H"), ...suit("C"), ...suit("D"), "KS"];

  const others = suit("S")
    .slice(0, 11)
    .map((spade, index) => `${spade} ${suit("H")[index]}`);

  site.server.deal("AS 2D", forty.join(" "), ...others);
  const host = await site.phone();
  const link = await host.host(LONG_NAMES[0] ?? "", { Rules: "donkey", Seats: "13" });
  const last = await site.joinedPhone(link, LONG_NAMES[1] ?? "");
  await host.press("Deal");
  await host.play("Ace of spades");
  await last.yourTurn.waitFor();
  await onScreen("13-seats-40-cards", last);
  await onScreen("13-seats", host);
}

async function otherLanguages(site: Site, onScreen: ScreenHandler): Promise<void> {
  await site.setPace(100);
  site.server.deal();

  const languages = [
    { tag: "ur", playNow: "ابھی کھیلیں", friends: "دوستوں کے ساتھ کھیلیں" },
    { tag: "dv", playNow: "މިހާރު ކުޅޭ", friends: "ރައްޓެހިންނާ ކުޅޭ" },
    { tag: "hi", playNow: "अभी खेलें", friends: "दोस्तों के साथ खेलें" },
  ];

  for (const { tag, playNow, friends } of languages) {
    const phone = await site.phone(undefined, { locale: tag });
    await phone.page.locator(".main-rules select").first().waitFor();
    await onScreen(`${tag}-home`, phone);
    await phone.press(playNow);
    await phone.autoplay(2);
    await phone.playable.first().waitFor();
    await onScreen(`${tag}-table`, phone);
    if (tag !== "ur") continue;

    await phone.page.locator(".icon-history").click();
    await phone.page.locator(".history").waitFor();
    await onScreen(`${tag}-history`, phone);
    await phone.page.goBack();
    await phone.press(friends);
    await phone.page.locator(".bottom-bar").waitFor();
    await onScreen(`${tag}-lobby`, phone);
  }
}

/** Plays a round with no thought, and returns the link to its replay. */
export async function playCostlyRound(site: Site): Promise<string> {
  const phone = await site.phone();
  await phone.page.goto(`${site.server.address}/preferences`);
  await phone.page.getByLabel("Your name").fill("Aisha");
  await phone.follow("Home");
  await phone.choose("Rounds", "1");
  await phone.press("Play now");
  await phone.autoplay();
  await phone.press("My last round");
  await phone.follow("Step through the round");
  await phone.press("Share");
  return phone.page.getByRole("textbox", { name: "Replay" }).inputValue();
}

async function onTheDevice(site: Site, onScreen: ScreenHandler): Promise<void> {
  const reader = await site.phone(await playCostlyRound(site));
  await reader.page.locator(".chances circle").first().waitFor();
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
  await aisha.follow("Tournament");
  await aisha.page.getByLabel("Name", { exact: true }).fill("Ramadan night");

  for (const [label, value] of Object.entries({ Rounds: "1", ...choices })) {
    await aisha.page.getByLabel(label, { exact: true }).selectOption(value);
  }

  await onScreen?.("tournament-form", aisha);
  await aisha.press("Open sign-up");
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
  await aisha.press("Season", "Continue");
  await aisha.sees("Is this right?");
  await onScreen("season-preview", aisha);
  await aisha.press("Yes, that's right");
  await aisha.sees("End the season");
  await onScreen("season", aisha);
}

export const SCENARIOS = {
  plainPages,
  fourPeople,
  reclaiming,
  removals,
  votedOutAtDonkey,
  solo,
  crowded,
  otherLanguages,
  onTheDevice,
  tournament,
};
