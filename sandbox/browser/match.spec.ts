// A whole match on Discord, through the sandbox's page.

import { expect, type Page } from "@playwright/test";

import type { Frame } from "../page/protocol.ts";
import { test } from "./fixture.ts";
import type { Person } from "./person.ts";
import { CARD, hasTurn, matchIsOver, playUntil } from "./play.ts";
import { listen } from "./sandbox.ts";

const ROUNDS = 3;

/** Every message that a page is ever sent, whether or not it draws it. */
class MessageRecorder {
  text = "";
  readonly privateIds = new Set<string>();

  readonly attach = (page: Page) => listen(page, (frame) => this.record(frame));

  private record(frame: Frame): void {
    const messages = "view" in frame ? frame.view.messages : [];
    this.text += JSON.stringify(messages);
    for (const { id, ephemeral } of messages) if (ephemeral) this.privateIds.add(id);
  }
}

/** The labels of the person's cards. The rules name the ace of spades in public. */
async function dealtTo(person: Person): Promise<string[]> {
  const buttons = person.privateMessages.locator("discord-button").filter({ hasText: CARD });
  await expect(buttons).toHaveCount(13);
  return (await buttons.filter({ hasNotText: "A♠" }).allTextContents()).map((label) => label.trim());
}

test("two people and two computers play from /bondi start to the leaderboard", async ({ sandbox }) => {
  await sandbox.cardsAreUploaded();
  const recorders = [new MessageRecorder(), new MessageRecorder(), new MessageRecorder()] as const;
  const aisha = await sandbox.person("Aisha", recorders[0].attach);
  const hassan = await sandbox.person("Hassan", recorders[1].attach);
  const onlooker = await sandbox.person("Mariyam", recorders[2].attach);
  const players = [aisha, hassan];

  await aisha.run("/bondi start", { rounds: ROUNDS, seats: 4, level: "easy", timer: "off" });
  await hassan.press("Join");
  await aisha.press("Deal");

  await test.step("nobody is sent another's cards", async () => {
    await expect.poll(async () => (await hasTurn(aisha)) || hasTurn(hassan)).toBe(true);
    for (const [seat, player] of players.entries()) {
      const hand = await dealtTo(player);
      const known = recorders.map((recorder) => hand.filter((card) => recorder.text.includes(card)));
      expect(known).toEqual(recorders.map((_, index) => (index === seat ? hand : [])));
    }
  });

  // The onlooker leaves the channel, so that only two pages draw the match.
  await onlooker.open("# games");
  await playUntil(players, () => matchIsOver(aisha));
  await onlooker.open("# general");

  await test.step("no private message ever reached anyone else", () => {
    expect([...recorders[0].privateIds].filter((id) => recorders[1].privateIds.has(id))).toEqual([]);
    expect(recorders.map((recorder) => recorder.privateIds.size > 0)).toEqual([true, true, false]);
  });

  await test.step("cards and the standings are drawn", async () => {
    const face = onlooker.messages.locator(".text img").last();
    await expect(face).toHaveJSProperty("naturalWidth", 128);
    expect(await face.boundingBox()).toMatchObject({ width: 22, height: 22 });
    const standings = onlooker.page.getByRole("img", { name: /Aisha.*Hassan|Hassan.*Aisha/ });
    await expect.poll(() => standings.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  });

  await test.step("the leaderboard agrees with the rounds", async () => {
    const posts = await onlooker.publicMessages.locator(".text").allInnerTexts();
    const verdicts = posts.flatMap((post) => /^.* is the Bondi/m.exec(post) ?? []);
    expect(verdicts).toHaveLength(ROUNDS);

    await hassan.run("/bondi leaderboard");
    const board = await (await hassan.sees(/loss(es)? in \d+ round/)).locator(".text").innerText();

    for (const { name } of players) {
      const row = new RegExp(`${name}.*?(\\d+) loss(?:es)? in (\\d+) round`, "s").exec(board);
      const losses = verdicts.filter((verdict) => verdict.includes(name)).length;
      expect(row?.slice(1).map(Number), board).toEqual([losses, ROUNDS]);
    }
  });
});
