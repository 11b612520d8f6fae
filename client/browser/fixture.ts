// The `site` fixture of the page's browser tests.

import { test as base, type Browser, type BrowserContextOptions, expect } from "@playwright/test";

import { launchChromium, launchLightChromium } from "./chromium.ts";
import { Phone } from "./phone.ts";
import { Server } from "./server.ts";

/** Under a name other than localhost, a page is an insecure context, as it is on a home network. */
const FLAGS = ["--host-resolver-rules=MAP bondi.test 127.0.0.1", "--no-proxy-server"];
/** The tag of a test that needs notifications, and so a whole Chromium. */
export const WITH_ALERTS = "@alerts";

interface DealtPair {
  aisha: Phone;
  hassan: Phone;
  /** The room's invite link. */
  link: string;
}

/** A server, and the phones that visit it. */
export class Site {
  /** Errors on any page, and requests to any other address. */
  readonly problems: string[] = [];

  constructor(
    readonly browser: Browser,
    readonly server: Server,
  ) {}

  phone(link = this.server.address, options?: BrowserContextOptions): Promise<Phone> {
    return Phone.open(this.browser, link, this.problems, options);
  }

  /** Opens a phone that installs the page and makes these choices for a solo game, and then stops the server. */
  async offlinePhone(choices: Record<string, string> = {}): Promise<Phone> {
    const phone = await this.phone(undefined, { serviceWorkers: "allow" });
    await phone.chooseRules(choices);
    await phone.installed();
    await this.server.stop();
    await phone.page.reload();
    await phone.sees("out of reach");
    return phone;
  }

  /** Opens a phone at an invite link, and takes a seat. */
  async joinedPhone(link: string, name: string): Promise<Phone> {
    const phone = await this.phone(link);
    await phone.join(name);
    return phone;
  }

  /** Opens Aisha's room, seats Hassan in it, and deals. */
  async dealtPair(rules: Record<string, string>, address = this.server.address): Promise<DealtPair> {
    const aisha = await this.phone(address);
    const link = await aisha.host("Aisha", rules);
    const hassan = await this.joinedPhone(link, "Hassan");
    await aisha.press("Deal");
    await Promise.all([aisha, hassan].map(({ cards }) => cards.first().waitFor()));
    return { aisha, hassan, link };
  }

  async restartWith(variables: Record<string, string>): Promise<void> {
    await this.server.stop();
    Object.assign(this.server.variables, variables);
    await this.server.start();
  }

  setPace(ms: number): Promise<void> {
    return this.restartWith({ BONDI_PACE_MS: String(ms) });
  }

  async closePhones(): Promise<void> {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
  }
}

/** Each test has a new server, and fails on an error on a page or in the log, or on a request to anywhere else. */
export const test = base.extend<{ site: Site }, { chromium: Browser }>({
  chromium: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await launchLightChromium(...FLAGS);
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  site: async ({ chromium }, use, { tags }) => {
    const ownBrowser = tags.includes(WITH_ALERTS) ? await launchChromium(...FLAGS) : undefined;
    const site = new Site(ownBrowser ?? chromium, await new Server().start());
    try {
      await use(site);
      expect(site.problems).toEqual([]);
      expect(site.server.log).not.toMatch(/ERROR|panicked/);
    } finally {
      await site.closePhones();
      await site.server.remove();
      await ownBrowser?.close();
    }
  },
});
