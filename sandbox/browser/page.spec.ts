// The sandbox's own page: its Markdown, menus, forms and channels.

import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

import type { Frame } from "../page/protocol.ts";
import { test } from "./fixture.ts";
import { playable } from "./play.ts";

test("Markdown is drawn, and HTML stays text", async ({ sandbox }) => {
  const aisha = await sandbox.person("Aisha");

  const lines = [
    "## Title",
    "- one",
    "- **two**",
    "  - inner",
    "3. third",
    "-# small",
    "\\*a\\* - <img src=x> <t:0:D>",
  ];

  await aisha.say([...lines, "<:gone:100000000000000000> [run](javascript:void)"].join("\n"));

  const text = aisha.messages.locator(".text");
  await expect(text.locator("discord-header[level='2']")).toHaveText("Title");
  await expect(text.locator("discord-unordered-list .lines")).toHaveText(["one", "two inner", "inner"]);
  await expect(text.locator("discord-list-item discord-list-item")).toHaveText("inner");
  await expect(text.locator("discord-ordered-list[start='3']")).toHaveText("third");
  await expect(text.locator("discord-subscript")).toHaveText("small");
  await expect(text.locator("discord-time")).toHaveText(/1970|1969/);
  await expect(text).toContainText("*a* - <img src=x>");
  await expect(text).toContainText(":gone: run");
  await expect(text.locator("img, a")).toHaveCount(0);
});

test("each line takes its own direction", async ({ sandbox }) => {
  const aisha = await sandbox.person("Aisha");
  await aisha.say("one *1* *2*\nایک *1* *2*");

  const lefts = await aisha.messages
    .locator("em")
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().x));

  const [a = 0, b = 0, c = 0, d = 0] = lefts;
  expect([a < b, c > d]).toEqual([true, true]);
});

test("menus and forms change the lobby", async ({ sandbox }) => {
  const aisha = await sandbox.person("Aisha");
  await aisha.run("/bondi start");
  await aisha.press("House rules");
  await aisha.choose("Turn timer");
  await aisha.press("Type a value");
  await aisha.submit("47s");
  await expect(aisha.publicMessages.filter({ has: aisha.button("Join") })).toContainText(/47 ?s/);
});

test("a moderator picks the channels for games", async ({ sandbox }) => {
  const mariyam = await sandbox.person("Mariyam");
  await mariyam.run("/bondi settings");
  await mariyam.openMenu(2);
  await mariyam.pick("games");
  await mariyam.run("/bondi start");
  await mariyam.messages.last().locator("discord-mention", { hasText: "games" }).click();
  await expect(mariyam.page.getByLabel("Channel").locator(":checked")).toHaveText("# games");
});

test("threads and direct messages are separate from the channel", async ({ sandbox }) => {
  const aisha = await sandbox.person("Aisha");
  const hassan = await sandbox.person("Hassan");
  await aisha.run("/bondi start", { thread: true });
  await hassan.open("↳");
  await hassan.press("Join");
  await expect(hassan.publicMessages.first()).toContainText("Hassan");

  await aisha.open("@ Bondi");
  await aisha.run("/bondi start", { solo: true });
  await expect(playable(aisha).first()).toBeVisible();
  await hassan.open("@ Bondi");
  await expect(hassan.messages).toHaveCount(0);
});

test("private messages stay with their user, until dismissed or the app restarts", async ({ sandbox }) => {
  const tab = await sandbox.person("Aisha");
  const { page } = tab;
  await tab.run("/bondi rules");
  await tab.run("/bondi preferences");
  await expect(tab.privateMessages).toHaveCount(2);

  await page.getByRole("button", { name: "More" }).click();
  await page.getByLabel("Name").fill("<b>Zara</b>");
  await page.getByRole("button", { name: "Add user" }).click();
  await tab.say("Hello");
  await expect(tab.messages).toHaveCount(1);
  await expect(tab.messages).toContainText("<b>Zara</b>");

  await page.getByLabel("User").selectOption("Aisha");
  await page.getByRole("button", { name: "Dismiss message" }).first().click();
  await expect(tab.privateMessages).toHaveCount(1);
  await tab.restartApp();
  await expect(tab.privateMessages).toHaveCount(0);
});

test("an attached file can be downloaded", async ({ sandbox }) => {
  const aisha = await sandbox.person("Aisha");
  await aisha.run("/bondi preferences");
  await aisha.press("Export my data");
  const download = aisha.page.waitForEvent("download");
  await aisha.page.locator("discord-file-attachment discord-link a").click();
  expect((await download).suggestedFilename()).toMatch(/\.json$/);
  expect(JSON.parse(await readFile(await (await download).path(), "utf8"))).toHaveProperty("preferences");
});

test("a violation is shown", async ({ sandbox }) => {
  // The bot commits none, so one is added on the way to the page.
  const aisha = await sandbox.person("Aisha", (page) =>
    page.routeWebSocket(/socket/, (socket) => {
      socket.connectToServer().onMessage((text) => {
        const frame = JSON.parse(String(text)) as Frame;
        if ("view" in frame) frame.view.violations.push("the content is too long");
        socket.send(JSON.stringify(frame));
      });
    }),
  );

  await aisha.page.getByText("Violations of Discord's rules: 1").click();
  await expect(aisha.violations).toHaveText(["the content is too long"], { useInnerText: true });
});
