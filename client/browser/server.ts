// Runs the real binary on loopback, with a database of its own and none of the caller's environment.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { CHECKOUT } from "./chromium.ts";
import { TEST_SEED } from "./seed.ts";

let built: string | undefined;

/** Returns the program that Cargo builds for this flag. */
export function build(target: string): string {
  const args = ["build", "--quiet", target, "--message-format=json-render-diagnostics"];
  const report = execFileSync("cargo", args, { cwd: CHECKOUT, encoding: "utf8", maxBuffer: 1 << 26 });
  return JSON.parse([...report.matchAll(/"executable":("[^"]+")/g)].at(-1)?.[1] ?? "") as string;
}

/** Builds the server once, unless `BONDI_BINARY` names one that is already built. */
function binary(): string {
  built ??= process.env.BONDI_BINARY ?? build("--bin=bondi");
  return built;
}

export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), "bondi-"));
  /** Everything that the server has logged. */
  log = "";
  port = 0;
  private process?: ChildProcess;

  constructor(public variables: Record<string, string> = {}) {
    this.deal();
  }

  get address(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /**
   * Sets the hands of each match's first deal, one for each seat. With none, the seed decides. Seat 0 is the host's,
   * and leads.
   */
  deal(...hands: string[]): void {
    const script = { seed: TEST_SEED, hands: hands.length > 0 ? hands.map((hand) => hand.split(" ")) : undefined };
    writeFileSync(join(this.folder, "chance.json"), JSON.stringify(script));
  }

  /** Starts the server. A restart uses the same port. */
  async start(): Promise<this> {
    const settings = { BONDI_WEB: String(this.port), BONDI_PACE_MS: "0", BONDI_CHANCE_FILE: "chance.json" };
    const child = spawn(binary(), ["serve"], { cwd: this.folder, env: { ...settings, ...this.variables } });
    this.process = child;
    process.on("exit", this.killNow);
    child.stdout.resume();

    await new Promise<void>((resolve, reject) => {
      child.on("exit", () => reject(new Error(`the server ended: ${this.log}`)));
      createInterface(child.stderr).on("line", (line) => {
        this.log += `${line}\n`;
        this.port = Number(/serving the browser table port=(\d+)/.exec(line)?.[1] ?? this.port);
        if (line.includes("serving the browser table")) resolve();
      });
    });

    return this;
  }

  async stop(signal: "SIGTERM" | "SIGKILL" = "SIGTERM"): Promise<void> {
    process.off("exit", this.killNow);
    if (this.process?.kill(signal)) await once(this.process, "exit");
  }

  async remove(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true });
  }

  private readonly killNow = () => void this.process?.kill("SIGKILL");
}
