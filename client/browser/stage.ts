import { test as base, type Browser, type BrowserContextOptions, expect } from "@playwright/test";

import { launchChromium } from "./chromium.ts";
import { Phone } from "./phone.ts";
import { Server } from "./server.ts";

/** A server, and the phones that visit it. */
export class Stage {
  readonly problems: string[] = [];

  constructor(
    readonly browser: Browser,
    readonly server: Server,
  ) {}

  phone(link = this.server.address, options?: BrowserContextOptions): Promise<Phone> {
    return Phone.open(this.browser, link, this.problems, options);
  }

  /** A phone that has been here once, with these choices for a solo game, and now has no server. */
  async cutOff(choices: Record<string, string> = {}): Promise<Phone> {
    const phone = await this.phone(undefined, { serviceWorkers: "allow" });
    for (const [label, value] of Object.entries(choices)) await phone.choose(label, value);
    await phone.installed();
    await this.server.stop();
    await phone.page.reload();
    await phone.sees("out of reach");
    return phone;
  }

  async joining(link: string, name: string): Promise<Phone> {
    const phone = await this.phone(link);
    await phone.join(name);
    return phone;
  }

  /** Aisha's room with Hassan in it, dealt. */
  async pair(rules: Record<string, string>, address = this.server.address): Promise<[Phone, Phone, string]> {
    const aisha = await this.phone(address);
    const link = await aisha.host("Aisha", rules);
    const hassan = await this.joining(link, "Hassan");
    await aisha.press("Deal");
    await Promise.all([aisha, hassan].map(({ cards }) => cards.first().waitFor()));
    return [aisha, hassan, link];
  }

  async setPace(ms: number): Promise<void> {
    await this.server.stop();
    this.server.variables.BONDI_PACE_MS = String(ms);
    await this.server.start();
  }

  async closePhones(): Promise<void> {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
  }
}

/** Each test has a new server, and fails on an error on a page or in the log, or on a request to anywhere else. */
export const test = base.extend<{ stage: Stage }, { chromium: Browser }>({
  chromium: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // A name that is not localhost's is what makes a page as insecure as on a home network.
      const browser = await launchChromium("--host-resolver-rules=MAP bondi.test 127.0.0.1", "--no-proxy-server");
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  stage: async ({ chromium }, use) => {
    const stage = new Stage(chromium, await new Server().start());
    try {
      await use(stage);
      expect(stage.problems).toEqual([]);
      expect(stage.server.log).not.toMatch(/ERROR|panicked/);
    } finally {
      await stage.closePhones();
      await stage.server.remove();
    }
  },
});
