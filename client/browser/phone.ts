// One person's browser, driven as they would: by the names on the screen.

import {
  type Browser,
  type BrowserContextOptions,
  expect,
  type Frame,
  type Locator,
  type Page,
} from "@playwright/test";

import { seedEngine, TEST_SEED } from "./seed.ts";

export const PHONE = { width: 390, height: 844 };

export class Phone {
  readonly hand: Locator;
  readonly cards: Locator;
  readonly playable: Locator;
  readonly yourTurn: Locator;
  readonly standings: Locator;
  readonly reconnecting: Locator;
  /** Every WebSocket frame and API response that the page has received. */
  readonly received: string[] = [];

  private constructor(readonly page: Page) {
    this.hand = page.getByRole("group", { name: "Your hand" });
    this.cards = page.locator(".hand button");
    this.playable = page.locator('.hand [aria-disabled="false"]');
    this.yourTurn = page.getByText("Your turn");
    this.standings = page.getByRole("heading", { name: "Final standings", level: 1 });
    this.reconnecting = page.getByText("Reconnecting");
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

    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => phone.received.push(String(payload))));
    return phone;
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).last().click();
  }

  async follow(name: string): Promise<void> {
    await this.page.getByRole("link", { name }).first().click();
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect(this.page.getByText(text).locator("visible=true").first()).toBeVisible();
  }

  /** Picks a value in a form, and waits until the server has accepted it. */
  async choose(label: string, value: string): Promise<void> {
    const before = this.received.length;
    await this.page.getByLabel(label, { exact: true }).selectOption(value);

    // A form's field has no braces inside it, and its keys come in any order.
    const fields = () => this.received.slice(before).flatMap((text) => text.match(/\{[^{}]*\}/g) ?? []);
    const isChosen = (field: string) => field.includes(`"label":"${label}"`) && field.includes(`"value":"${value}"`);
    await expect.poll(() => fields().some(isChosen)).toBe(true);
  }

  /** Types a value in a form's text field, and waits until the server has accepted it. */
  async type(label: string, value: string, savedAs = value): Promise<void> {
    await this.page.getByLabel(label, { exact: true }).fill(value);
    await this.page.keyboard.press("Tab");
    await expect.poll(() => this.received.join()).toContain(`"label":"${label}","value":"${savedAs}"`);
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
    await expect(this.page.getByRole("listitem").filter({ hasText: "Host" })).toContainText(name);
    await this.page.getByText("House rules").click();
    for (const [label, value] of Object.entries(rules)) await this.choose(label, value);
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
   */
  async autoplay(most = Infinity, frame: Frame = this.page.mainFrame(), playedBefore = 0): Promise<void> {
    for (let played = playedBefore; played < playedBefore + most; played++) {
      const next = await frame.waitForFunction(
        (played) => {
          const cards = [...document.querySelectorAll('.hand [aria-disabled="false"]')];
          const card = cards[(played * 7 + (played >> 2)) % cards.length]?.getBoundingClientRect();
          if (card) return { x: card.x + 20, y: card.y + 22 };
          return document.querySelector(".page .ranking:not(.entrants), .podium") && "over";
        },
        played,
        { timeout: 120_000 },
      );

      const target = await next.jsonValue();
      if (!target || target === "over") return;

      await this.page.mouse.click(target.x, target.y);
    }
  }

  /** The final standings, a line for each seat. */
  async result(): Promise<string[]> {
    await expect(this.standings).toBeVisible();
    return this.page.locator(".page .ranking > li").allTextContents();
  }
}
