// One match that is played from Discord and from browsers at once.

import { expect } from "@playwright/test";

import { Phone } from "../../client/browser/phone.ts";
import { test } from "./fixture.ts";
import type { Person } from "./person.ts";
import { matchIsOver, playUntil } from "./play.ts";

test.use({ flags: ["--web"] });

async function linkFrom(person: Person, button: string): Promise<string> {
  await person.press(button);
  return /http:[^\s>]+/.exec(await person.privateMessages.last().locator(".text").innerText())?.[0] ?? "";
}

test("one person on Discord, one in a browser and a guest play a match, and the channel gets every trick", async ({
  sandbox,
}) => {
  const aisha = await sandbox.person("Aisha");
  const hassan = await sandbox.person("Hassan");
  await aisha.run("/bondi start", { rounds: 1, seats: 4, level: "easy", timer: "off" });
  await hassan.press("Join");
  const hassansPhone = await Phone.open(sandbox.browser, await linkFrom(hassan, "Open in browser"), sandbox.problems);
  await hassansPhone.press("Continue as Hassan");
  await hassan.page.close();
  const zoya = await Phone.open(sandbox.browser, await linkFrom(aisha, "Invite guests"), sandbox.problems);
  await zoya.join("Zoya");
  await aisha.sees("Zoya (guest)");
  await aisha.press("Deal");

  await Promise.all([playUntil([aisha], () => matchIsOver(aisha)), hassansPhone.autoplay(), zoya.autoplay()]);
  expect(await zoya.result()).toEqual(await hassansPhone.result());
  const posted = (await aisha.publicMessages.locator(".text").allInnerTexts()).join("\n");

  const tricks = new Set(
    Array.from(hassansPhone.received.join().matchAll(/"trick":\{"number":(\d+)[^}]*\},"is_cut"/g), ([, number]) =>
      Number(number),
    ),
  );

  // Tricks that repeat each other share a line.
  const runs = Array.from(posted.matchAll(/^\W*(\d+)(?:–(\d+))? /gm), ([, first, last]) => [
    Number(first),
    Number(last ?? first),
  ]);

  expect(tricks.size).toBeGreaterThan(5);

  expect([...tricks].filter((trick) => !runs.some(([first = 0, last = 0]) => first <= trick && trick <= last))).toEqual(
    [],
  );

  await aisha.run("/bondi leaderboard");
  const board = await (await aisha.sees(/loss(es)? in 1 round/)).locator(".text").innerText();
  expect(["Aisha", "Hassan", "Zoya"].map((name) => board.includes(name))).toEqual([true, true, false]);
});
