// A network between a phone and the server, which can fail in every way that a real one does.

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export class Network {
  /** Whether bytes are lost with no word to either end, on their way to the server or back. */
  loses = { up: false, down: false };
  isDown = false;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((phone) => this.carry(phone));

  constructor(private readonly port: number) {}

  get address(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async start(): Promise<this> {
    await once(this.server.listen(0, "127.0.0.1").unref(), "listening");
    return this;
  }

  cut(): void {
    this.sockets.forEach((socket) => socket.destroy());
  }

  mend(): void {
    [this.loses, this.isDown] = [{ up: false, down: false }, false];
  }

  private carry(phone: Socket): void {
    if (this.isDown) return void phone.destroy();
    const server = connect(this.port, "127.0.0.1");
    for (const [from, to, way] of [
      [phone, server, "up"],
      [server, phone, "down"],
    ] as const) {
      // Once a byte is lost, nothing after it can arrive.
      let hasLost = false;
      this.sockets.add(from);
      from.on("data", (bytes) => (hasLost ||= this.loses[way]) || to.write(bytes));
      from.on("error", () => undefined).on("close", () => (this.sockets.delete(from), to.destroy()));
    }
  }
}
