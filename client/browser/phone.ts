// One person's browser, driven as they would: by the names on the screen.

import {
  type Browser,
  type BrowserContextOptions,
  expect,
  type Frame,
  type Locator,
  type Page,
} from "@playwright/test";

import { withChanges } from "../src/room/changes.ts";
import type * as wire from "../src/wire.ts";
import { seedEngine, TEST_SEED } from "./seed.ts";

export const PHONE = { width: 390, height: 844 };

export class Phone {
  readonly hand: Locator;
  readonly cards: Locator;
  readonly playable: Locator;
  readonly yourTurn: Locator;
  readonly standings: Locator;
  readonly reconnecting: Locator;
  /** The home page's line of rules, once it has loaded. */
  readonly soloRules: Locator;
  /** Every WebSocket frame and API response that the page has received. Changes stand as the whole views that they make. */
  readonly received: string[] = [];

  private constructor(readonly page: Page) {
    this.hand = page.getByRole("group", { name: "Your hand" });
    this.cards = page.locator(".hand button");
    this.playable = page.locator('.hand [aria-disabled="false"]');
    this.yourTurn = page.getByText("Your turn");
    this.standings = page.getByRole("heading", { name: "Final standings" });
    this.reconnecting = page.getByText("Reconnecting");
    this.soloRules = page.locator(".rules-line", { hasText: "·" });
  }

  /** `problems` collects errors on the page, and requests to any address but the one that it opened. */
  static async open(
    browser: Browser,
    link: string,
    problems: string[],
    options: BrowserContextOptions = {},
  ): Promise<Phone> {
    const context = await browser.newContext({
      viewport: PHONE,
      hasTouch: true,
      colorScheme: "dark",
      reducedMotion: "reduce",
      // Only tests of installing need a service worker, and it would fetch the engine in all the others.
      serviceWorkers: "block",
      ...options,
    });

    context.setDefaultTimeout(30_000);
    await context.addInitScript(seedEngine, TEST_SEED);

    const phone = Phone.on(await context.newPage(), problems);
    await phone.page.goto(link);
    return phone;
  }

  /** Drives a page that is already open, such as a second tab. */
  static on(page: Page, problems: string[]): Phone {
    const phone = new Phone(page);
    page.on("pageerror", (error) => problems.push(String(error)));

    // Refusals and cut connections are logged too, and are what many tests are about.
    page.on("console", (line) => {
      if (line.type() === "error" && !/Failed to load resource|WebSocket connection/.test(line.text())) {
        problems.push(line.text());
      }
    });

    page.on("request", (request) => {
      const isElsewhere =
        !request.isNavigationRequest() && new URL(request.url()).origin !== new URL(page.url()).origin;
      if (isElsewhere) problems.push(`a request to ${request.url()}`);
    });

    page.on("response", (response) => {
      if (response.url().includes("/api/")) {
        response.text().then(
          (text) => phone.received.push(text),
          () => undefined,
        );
      }
    });

    page.on("websocket", (socket) => {
      let view: wire.CurrentTable | undefined;
      socket.on("framereceived", ({ payload }) => {
        const frame = JSON.parse(String(payload)) as wire.Frame;
        if (frame.type === "stage") view = frame.stage;
        if (frame.type === "changes") view = withChanges(view, frame.changes);
        phone.received.push(JSON.stringify(frame.type === "changes" ? { type: "stage", stage: view } : frame));
      });
    });
    return phone;
  }

  button(name: string): Locator {
    // The name of a line in a list also has the detail under its label.
    const label = this.page.locator(".row-label").getByText(name, { exact: true });
    return this.page.getByRole("button", { name, exact: true }).or(this.page.locator("button", { has: label }));
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).last().click();
  }

  async follow(name: string): Promise<void> {
    await this.page.getByRole("link", { name }).first().click();
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).locator("visible=true").first().waitFor();
  }

  /** Closes the dialog that is open. */
  async escape(): Promise<void> {
    await this.page.keyboard.press("Escape");
  }

  /** Sets a field of any kind to a value. */
  async set(label: string, value: string): Promise<void> {
    const control = this.page.getByLabel(label, { exact: true }).last();
    const kind = await control.evaluate((element) => element.getAttribute("role") ?? element.localName);

    // A control shows what is saved, so a click does not check it at once.
    if (kind === "radiogroup") {
      const radios = control.locator("input");
      const values = await radios.evaluateAll((all: HTMLInputElement[]) => all.map((radio) => radio.value));
      expect(values).toContain(value);
      await radios.nth(values.indexOf(value)).click();
    }
    if (kind === "switch" && (await control.isChecked()) !== (value === "on")) await control.click();
    if (kind === "select") await control.selectOption(value);
    if (kind === "input") await control.fill(value).then(() => control.blur());
  }

  /** Opens the form of the next game's rules, on the home page or in a lobby. */
  async openRules(): Promise<void> {
    await this.soloRules.or(this.button("This game")).click();
    await this.page.getByText("House rules").click();
  }

  /** Changes rules in their form. `Done` closes it only once every change has been accepted. */
  async chooseRules(rules: Record<string, string>): Promise<void> {
    await this.openRules();
    for (const [label, value] of Object.entries(rules)) await this.set(label, value);
    await this.press("Done");
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  /** Waits until the service worker has everything, and serves the page. */
  async installed(): Promise<void> {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  }

  /** Opens a room from the home page, and returns its invite link. */
  async host(name: string, rules: Record<string, string> = {}): Promise<string> {
    await this.press("Play with friends");
    await this.page.getByLabel("Your name").fill(name);
    await this.page.keyboard.press("Tab");
    await expect(this.page.locator(".lobby-seat", { hasText: "Host" })).toContainText(name);
    if (Object.keys(rules).length > 0) await this.chooseRules(rules);
    return this.page.getByLabel("Invite link").inputValue();
  }

  /** Takes a seat from the page of an invite link. */
  async join(name: string): Promise<void> {
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Join");
    await expect(this.button("Join")).toBeHidden();
  }

  /** Taps a card by its name, such as "Ace of spades", even if it can't be played. */
  async tap(card: string): Promise<void> {
    await this.hand.getByRole("button", { name: card }).click({ force: true });
  }

  /** Waits for the turn, and then taps the card. */
  async play(card: string): Promise<void> {
    await expect(this.yourTurn).toBeVisible();
    await this.tap(card);
  }

  async held(): Promise<string[]> {
    return this.cards.evaluateAll((cards) => cards.map((card) => card.ariaLabel ?? ""));
  }

  /**
   * Plays until the match or the tournament ends, or for `most` cards. The choice of card varies, since always making
   * the same choice could repeat one trick for ever. It varies with the count of cards, which begins at `playedBefore`.
   * Between rounds, it presses `Next round`.
   */
  async autoplay(most = Infinity, frame: Frame = this.page.mainFrame(), playedBefore = 0): Promise<void> {
    let played = playedBefore;
    while (played < playedBefore + most) {
      const next = await frame.waitForFunction(
        (played) => {
          const cards = [...document.querySelectorAll('.hand [aria-disabled="false"]')];
          const card = cards[(played * 7 + (played >> 2)) % cards.length]?.getBoundingClientRect();
          if (card) return { x: card.x + 20, y: card.y + 22, isCard: true };

          const nextRound = document.querySelector(".next-round .primary:enabled")?.getBoundingClientRect();
          if (nextRound) return { x: nextRound.x + 20, y: nextRound.y + 22, isCard: false };
          return document.querySelector(".celebration, .podium, .daily") && "over";
        },
        played,
        { timeout: 120_000 },
      );

      const target = await next.jsonValue();
      if (!target || target === "over") return;

      await this.page.mouse.click(target.x, target.y);
      if (target.isCard) played++;
      else await frame.waitForFunction(() => !document.querySelector(".next-round .primary:enabled"));
    }
  }

  /** The final standings, a line for each seat. */
  async result(): Promise<string[]> {
    await expect(this.standings).toBeVisible();
    // An avatar's initials are left out.
    const rows = await this.page.locator(".match-end .ranking > li").all();
    return Promise.all(
      rows.map(async (row) => (await row.locator(".place, .grow, .total").allTextContents()).join("")),
    );
  }
}
