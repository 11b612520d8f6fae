// Starts a sandbox of its own, and a browser to visit it with.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { type Browser, expect, type Page } from "@playwright/test";

import { CHECKOUT, launchLightChromium } from "../../client/browser/chromium.ts";
import type { Frame } from "../page/protocol.ts";
import { Person } from "./person.ts";

export const PHONE = { width: 390, height: 844 };

const CARDS = 52;

export class Sandbox {
  /** Errors on any page, and requests that were meant for anywhere but the sandbox. */
  readonly problems: string[] = [];

  private constructor(
    readonly address: string,
    readonly browser: Browser,
    private readonly stopServer: () => Promise<unknown>,
  ) {}

  /** `SANDBOX_BINARY` names a sandbox that is already built. */
  static async start(...flags: string[]): Promise<Sandbox> {
    const binary = process.env.SANDBOX_BINARY;
    const cargoArguments = binary ? [] : ["run", "--quiet", "--example", "sandbox", "--"];

    const server = spawn(binary ?? "cargo", [...cargoArguments, "--port=0", "--pace=0", ...flags], {
      cwd: CHECKOUT,
      stdio: ["ignore", "pipe", "inherit"],
    });

    process.on("exit", () => server.kill("SIGINT"));
    const exited = once(server, "exit");

    const stop = () => {
      server.kill("SIGINT");
      return exited;
    };

    for await (const line of createInterface(server.stdout)) {
      const address = /sandbox is at (\S+)/.exec(line)?.[1];
      if (address) return new Sandbox(address, await launchLightChromium(), stop);
    }

    throw new Error(`the sandbox ended before it gave an address: ${String(await exited)}`);
  }

  /** Opens a phone-sized page as this user, who is added if new. `prepare` gets the page before it loads. */
  async person(name: string, prepare?: (page: Page) => unknown): Promise<Person> {
    const page = await this.browser.newPage({ viewport: PHONE, deviceScaleFactor: 2, colorScheme: "dark" });
    page.setDefaultTimeout(30_000);

    const checkRequest = (url: string) => {
      if (new URL(url).host !== new URL(this.address).host) this.problems.push(`a request to ${url}`);
    };

    page.on("request", (request) => checkRequest(request.url()));
    page.on("websocket", (socket) => checkRequest(socket.url()));
    page.on("pageerror", (error) => this.problems.push(String(error)));

    // Whatever the page's security policy blocks is reported here.
    page.on("console", (line) => line.type() === "error" && this.problems.push(line.text()));
    await prepare?.(page);
    const person = new Person(name, page);
    await page.goto(`${this.address}?${new URLSearchParams({ user: name })}`);
    await person.settled();
    return person;
  }

  /** The bot uploads its card faces in the background, and shows text until then. */
  async cardsAreUploaded(): Promise<void> {
    let uploaded = 0;

    const count = (frame: Frame) => {
      if ("view" in frame) uploaded = frame.view.emojis.length;
    };

    const { page } = await this.person("Mariyam", (page) => listen(page, count));
    await expect.poll(() => uploaded, { timeout: 60_000 }).toBeGreaterThanOrEqual(CARDS);
    await page.close();
  }

  async stop(): Promise<void> {
    await this.browser.close();
    await this.stopServer();
  }
}

/** Passes on all that the sandbox sends to a page that is yet to load. */
export function listen(page: Page, onFrame: (frame: Frame) => unknown): void {
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => onFrame(JSON.parse(String(payload)) as Frame));
  });
}
