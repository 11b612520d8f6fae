// Reaches every screen, and hands each to `look`.

import type { Phone } from "./phone.ts";
import type { Stage } from "./stage.ts";

export const SIZES = {
  narrow: { width: 320, height: 568 },
  phone: { width: 390, height: 844 },
  sideways: { width: 740, height: 360 },
  desktop: { width: 1280, height: 800 },
};

export type Look = (name: string, phone: Phone) => Promise<unknown>;

/** So long that no computer moves, and no round is dealt, while a screen is looked at. */
const STILL = 60_000;
const LONG_NAMES = ["Mohamed Abdul Rahman", "Mohamed Abdul Rasheed", "عائشہ صدیقی"];

async function sheet(phone: Phone, button: string, shows: string | RegExp, look: Look): Promise<void> {
  await phone.press(button);
  await phone.page.getByRole("dialog").getByText(shows).first().waitFor();
  await look(button.toLowerCase().replaceAll(" ", "-"), phone);
  await phone.page.keyboard.press("Escape");
}

async function alone(stage: Stage, look: Look): Promise<void> {
  const phone = await stage.phone();
  await phone.page.getByLabel("Seats").waitFor();
  await look("home", phone);
  await phone.follow("Learn");
  await phone.cards.first().waitFor();
  await look("lesson", phone);
  await phone.tap("Queen of hearts");
  await phone.press("Next");
  await phone.tap("9 of clubs");
  await phone.sees("That was you!");
  await look("lesson-answer", phone);
  await sheet(phone, "Rules and tips", "Aces are high", look);
  for (const [link, shows] of [
    ["Preferences", "Confirm each card"],
    ["Use another device", "Get a code"],
    ["My data", "One cookie"],
  ] as const) {
    await phone.follow("Home");
    await phone.follow(link);
    await phone.sees(shows);
    await look(link.toLowerCase().replaceAll(" ", "-"), phone);
  }
  await phone.page.goto(`${stage.server.address}/device`);
  await phone.press("Get a code");
  const link = await phone.page.getByLabel("Link for my other device").inputValue();
  await look("pass", phone);
  const other = await stage.phone(link);
  await other.button("Continue").waitFor();
  await look("pass-found", other);
  await other.page.goto(`${stage.server.address}/r/nothing`);
  await other.sees("leads to no room");
  await look("wrong-link", other);
}

async function fourPeople(stage: Stage, look: Look): Promise<void> {
  await stage.setPace(STILL);
  stage.server.deal("5C 9H", "QC 2H 3H 4S 7S TS KS JD 8D", "7C", "AD");
  const aisha = await stage.phone();
  const link = await aisha.host("Aisha", { Hints: "on" });
  await aisha.page.getByText("House rules").click();
  const visitor = await stage.phone(link);
  await visitor.page.getByLabel("Language").waitFor();
  await look("invited", visitor);
  const [second, third, fourth] = [
    await stage.joining(link, LONG_NAMES[0] ?? ""),
    await stage.joining(link, LONG_NAMES[1] ?? ""),
    await stage.joining(link, LONG_NAMES[2] ?? ""),
  ];
  await aisha.press("QR code");
  await look("lobby", aisha);
  await aisha.press("Deal");
  await aisha.play("5 of clubs");
  await second.yourTurn.waitFor();
  await second.press("Hint");
  await second.sees("the only card");
  await look("hint", second);
  await look("watching", visitor);
  await second.play("Queen of clubs");
  await third.play("7 of clubs");
  await fourth.play("Ace of diamonds");
  await second.sees("picks up 4");
  await sheet(second, "History", "picks up 4", look);
  await sheet(second, "Menu", "Vote to stop", look);
  await second.press("Menu");
  await sheet(second, "Leave", "you can't rejoin", look);
  await second.play("2 of hearts");
  await aisha.play("9 of hearts");
  await aisha.button("Close").waitFor();
  await look("round-end", aisha);
  for (const voter of [third, fourth]) await voter.press("Menu", "Vote to stop");
  await second.sees("2 of 3 votes");
  await look("vote", second);
  await second.press("Vote to stop");
  await aisha.standings.waitFor();
  await look("match-end", aisha);
  await sheet(aisha, "Leaderboard", "Par is what", look);
  await sheet(second, "Statistics", "Cuts:", look);
  await sheet(aisha, "Past matches", "1 loss", look);
  await sheet(aisha, "My last round", "you finished", look);
  await aisha.follow("Home");
  await aisha.sees("My rooms");
  await look("home-again", aisha);
}

async function removals(stage: Stage, look: Look): Promise<void> {
  stage.server.deal();
  const aisha = await stage.phone();
  const link = await aisha.host("Aisha", { Seats: "3" });
  await aisha.page.getByText("House rules").click();
  const pest = await stage.joining(link, LONG_NAMES[0] ?? "");
  await sheet(aisha, `Remove ${LONG_NAMES[0]}`, "out of this room", (_, phone) => look("remove-question", phone));
  await aisha.press(`Remove ${LONG_NAMES[0]}`, "Remove");
  await pest.sees("You were removed");
  await look("removed", pest);
  await aisha.button("Let back").waitFor();
  await look("lobby-with-removed", aisha);

  const leaver = await stage.joining(link, LONG_NAMES[1] ?? "");
  await aisha.press("Deal");
  await leaver.press("Menu", "Leave", "Yes, leave");
  await aisha.playOn(1);
  await aisha.yourTurn.waitFor();
  await aisha.press("Menu");
  await sheet(aisha, "Stop the match", "After this round", look);
  await aisha.playOn();
  await aisha.standings.waitFor();
  await look("changed-hands", aisha);
}

async function votedOutAtDonkey(stage: Stage, look: Look): Promise<void> {
  await stage.setPace(STILL);
  stage.server.deal("AS 2D 7C", "3H 4C 8D", "9H 2H 5C KD");
  const aisha = await stage.phone();
  const link = await aisha.host("Aisha", { Rules: "donkey", Seats: "3" });
  const hassan = await stage.joining(link, "Hassan");
  const zoya = await stage.joining(link, "Zoya");
  await aisha.press("Deal");
  await aisha.play("Ace of spades");
  await hassan.sees("your card sets trump");
  await hassan.play("3 of hearts");
  await zoya.sees("You must trump");
  await look("must-trump", zoya);

  for (const voter of [aisha, hassan]) await voter.press("Menu", "Remove Zoya", "Remove Zoya");
  await zoya.sees("You are removed when this round ends");
  await look("being-removed", zoya);
}

async function solo(stage: Stage, look: Look): Promise<void> {
  await stage.setPace(100);
  for (const seats of ["2", "4", "7"]) {
    stage.server.deal();
    const phone = await stage.phone();
    await phone.choose("Seats", seats);
    await phone.press("Play now");
    await phone.playOn(2);
    await phone.yourTurn.waitFor();
    await phone.page.locator(".cutter, .leaving").first().waitFor({ state: "detached" });
    await look(`${seats}-seats`, phone);
  }
}

async function crowded(stage: Stage, look: Look): Promise<void> {
  await stage.setPace(50);
  const suit = (letter: string) => [..."23456789TJQKA"].map((rank) => rank + letter);
  const forty = [...suit("H"), ...suit("C"), ...suit("D"), "KS"];
  const others = suit("S")
    .slice(0, 11)
    .map((spade, index) => `${spade} ${suit("H")[index]}`);
  stage.server.deal("AS 2D", forty.join(" "), ...others);
  const host = await stage.phone();
  const link = await host.host(LONG_NAMES[0] ?? "", { Rules: "donkey", Seats: "13" });
  const last = await stage.joining(link, LONG_NAMES[1] ?? "");
  await host.press("Deal");
  await host.play("Ace of spades");
  await last.yourTurn.waitFor();
  await look("13-seats-40-cards", last);
  await look("13-seats", host);
}

async function otherLanguages(stage: Stage, look: Look): Promise<void> {
  await stage.setPace(100);
  stage.server.deal();
  for (const [tag, playNow, friends] of [
    ["ur", "ابھی کھیلیں", "دوستوں کے ساتھ کھیلیں"],
    ["dv", "މިހާރު ކުޅޭ", "ރައްޓެހިންނާ ކުޅޭ"],
    ["hi", "अभी खेलें", "दोस्तों के साथ खेलें"],
  ] as const) {
    const phone = await stage.phone(undefined, { locale: tag });
    await phone.page.locator(".main-rules select").first().waitFor();
    await look(`${tag}-home`, phone);
    await phone.press(playNow);
    await phone.playOn(2);
    await phone.playable.first().waitFor();
    await look(`${tag}-table`, phone);
    if (tag !== "ur") continue;
    await phone.page.locator(".icon-history").click();
    await phone.page.locator(".history").waitFor();
    await look(`${tag}-history`, phone);
    await phone.page.goBack();
    await phone.press(friends);
    await phone.page.locator(".dock").waitFor();
    await look(`${tag}-lobby`, phone);
  }
}

/** Plays a round with no thought, and returns the link to its replay. */
export async function playCostlyRound(stage: Stage): Promise<string> {
  const phone = await stage.phone();
  await phone.page.goto(`${stage.server.address}/preferences`);
  await phone.page.getByLabel("Your name").fill("Aisha");
  await phone.follow("Home");
  await phone.choose("Rounds", "1");
  await phone.press("Play now");
  await phone.playOn();
  await phone.press("My last round");
  await phone.follow("Step through the round");
  await phone.press("Share");
  return phone.page.getByRole("textbox", { name: "Replay" }).inputValue();
}

async function onTheDevice(stage: Stage, look: Look): Promise<void> {
  const reader = await stage.phone(await playCostlyRound(stage));
  await reader.page.locator(".chances circle").first().waitFor();
  await look("replay", reader);
  await reader.press("Costly move");
  await look("replay-costly", reader);
  const phone = await stage.cutOff();
  await phone.press("Play now");
  await phone.yourTurn.waitFor();
  await look("offline-table", phone);
  await phone.page.goBack();
  await phone.sees("Games on this device");
  await look("offline-home", phone);
  await phone.follow("My data");
  await look("offline-data", phone);
}

export const SHORT_HANDS = ["2S 9H 4D", "3S 8H 5C", "4S 7H 6D", "5S 6H QD"];

/** Aisha's, with stages of one round. Returns its link too. */
export async function openTournament(
  stage: Stage,
  choices: Record<string, string>,
  look?: Look,
): Promise<[Phone, string]> {
  const aisha = await stage.phone();
  await aisha.host("Aisha");
  await aisha.follow("Tournament");
  await aisha.page.getByLabel("Name", { exact: true }).fill("Ramadan night");
  for (const [label, value] of Object.entries({ Rounds: "1", ...choices }))
    await aisha.page.getByLabel(label, { exact: true }).selectOption(value);
  await look?.("tournament-form", aisha);
  await aisha.press("Open sign-up");
  await aisha.sees("Sign-up is open");
  return [aisha, await aisha.page.getByLabel("Invite link").inputValue()];
}

export async function signUp(stage: Stage, link: string, name: string): Promise<Phone> {
  const phone = await stage.phone(link);
  await phone.page.getByLabel("Your name").fill(name);
  await phone.press("Sign up");
  await phone.sees("You are signed up");
  return phone;
}

async function tournament(stage: Stage, look: Look): Promise<void> {
  stage.server.deal(...SHORT_HANDS);
  const [aisha, link] = await openTournament(stage, {}, look);
  const phones: Phone[] = [];
  for (const name of [...LONG_NAMES, "Zoya"]) phones.push(await signUp(stage, link, name));
  await aisha.sees("Signed up (4)");
  await look("tournament-sign-up", aisha);
  await aisha.press("Start now");
  await aisha.sees("Tables in play");
  await look("tournament-stage", aisha);
  await Promise.all(phones.map((phone) => phone.playOn()));
  await aisha.sees("is the champion");
  await look("tournament-end", aisha);
  await aisha.press("Open sign-up", "Ramadan night");
  await aisha.sees("is the champion");
  await look("tournament-earlier", aisha);
  await aisha.follow("Go to the room");
  await aisha.press("Season", "Continue");
  await aisha.sees("Is this right?");
  await look("season-shown-back", aisha);
  await aisha.press("Yes, that's right");
  await aisha.sees("End the season");
  await look("season", aisha);
}

export const TOURS = {
  alone,
  fourPeople,
  removals,
  votedOutAtDonkey,
  solo,
  crowded,
  otherLanguages,
  onTheDevice,
  tournament,
};
