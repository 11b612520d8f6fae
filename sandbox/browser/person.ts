// One user's page, driven as that user would: by typing and clicking.

import type { Locator, Page } from "@playwright/test";

export type Theme = "dark" | "light";

/** A command's option as the page shows it. */
function optionText(value: string | number | boolean): string {
  if (value === true) return "True";
  if (value === false) return "False";
  return String(value);
}

export class Person {
  /** The channel's messages, oldest first. */
  readonly messages: Locator;
  readonly publicMessages: Locator;
  readonly privateMessages: Locator;
  readonly violations: Locator;

  constructor(
    readonly name: string,
    readonly page: Page,
  ) {
    this.messages = page.locator("discord-message");
    this.publicMessages = page.locator("discord-message:not([ephemeral])");
    this.privateMessages = page.locator("discord-message[ephemeral]");
    this.violations = page.locator(".violations pre");
  }

  /** Waits until the bot has answered whatever was done, and the page shows the answer. */
  async settled(): Promise<void> {
    await this.page.locator('body[aria-busy="false"]').waitFor();
  }

  /** Types in the message box without sending. */
  async type(text: string): Promise<void> {
    await this.page.getByRole("textbox", { name: "Message" }).fill(text);
  }

  async say(text: string): Promise<void> {
    await this.type(text);
    await this.send();
  }

  /** Runs a command such as "/bondi start". A choice or a user is given by the name that the page shows. */
  async run(command: string, options: Record<string, string | number | boolean> = {}): Promise<void> {
    await this.type(command);

    for (const [name, value] of Object.entries(options)) {
      const field = this.page.locator(`.composer [name="${name}"]`);
      const text = optionText(value);
      const isList = await field.evaluate((element) => element instanceof HTMLSelectElement);
      await (isList ? field.selectOption(text) : field.fill(text));
    }

    await this.send();
  }

  /** The newest button with this label that can be pressed. */
  button(label: string): Locator {
    return this.page.locator(`discord-button[data-label=${JSON.stringify(label)}]:not([disabled])`).last();
  }

  async press(label: string): Promise<void> {
    await this.button(label).click();
    await this.settled();
  }

  /** Opens a menu of the newest message that has one. */
  async openMenu(index = 0): Promise<void> {
    const menus = this.page.locator("discord-string-select-menu");
    await this.messages.filter({ has: menus }).last().locator(menus).nth(index).click();
  }

  /** Picks in the open menu, by label or by position. */
  async pick(...options: (string | number)[]): Promise<void> {
    const dialog = this.page.getByRole("dialog");
    await dialog.waitFor();
    const takesSeveral = (await dialog.getByRole("checkbox").count()) > 0;

    for (const option of options) {
      const byLabel = dialog.locator(`[data-label=${JSON.stringify(String(option))}]`);
      await (typeof option === "number" ? dialog.locator(".choice").nth(option) : byLabel).click();
    }

    if (takesSeveral) await dialog.getByRole("button", { name: "Select" }).click();
    await this.settled();
  }

  async choose(option: string | number, menu = 0): Promise<void> {
    await this.openMenu(menu);
    await this.pick(option);
  }

  /** Fills in the open form, with one text for each input. */
  async submit(...texts: string[]): Promise<void> {
    const form = this.page.getByRole("dialog");
    for (const [index, text] of texts.entries()) await form.getByRole("textbox").nth(index).fill(text);
    await form.getByRole("button", { name: "Submit" }).click();
    await this.settled();
  }

  /** Closes the open menu or form. */
  async cancel(): Promise<void> {
    await this.page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
  }

  /** Waits for a message with this text, and gives the newest. */
  async sees(text: string | RegExp): Promise<Locator> {
    const message = this.messages.filter({ hasText: text }).last();
    await message.waitFor();
    return message;
  }

  /** Goes to "# games", "@ Bondi" or a thread, which starts with "↳". A part of the name is enough. */
  async open(channel: string): Promise<void> {
    const list = this.page.getByLabel("Channel", { exact: true });
    await list.selectOption(await list.locator("option", { hasText: channel }).last().getAttribute("value"));
    await this.settled();
  }

  async setLocale(locale: string): Promise<void> {
    await this.withMoreMenu((menu) => menu.getByRole("combobox", { name: "My language" }).selectOption(locale));
  }

  async setServerLocale(locale: string): Promise<void> {
    await this.withMoreMenu((menu) => menu.getByRole("combobox", { name: "Server's language" }).selectOption(locale));
  }

  async restartApp(): Promise<void> {
    await this.withMoreMenu((menu) => menu.getByRole("button", { name: "Restart my app" }).click());
  }

  async setTheme(theme: Theme): Promise<void> {
    await this.page.emulateMedia({ colorScheme: theme });
    await this.page.waitForFunction((theme) => document.documentElement.style.colorScheme === theme, theme);
  }

  private async send(): Promise<void> {
    await this.page.getByRole("textbox", { name: "Message" }).press("Enter");
    await this.settled();
  }

  private async withMoreMenu(use: (menu: Locator) => Promise<unknown>): Promise<void> {
    const more = this.page.getByRole("button", { name: "More", exact: true }).first();
    await more.click();
    await use(this.page.locator("#more"));
    await more.click();
    await this.settled();
  }
}
