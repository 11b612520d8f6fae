// A TCP proxy between a phone and the server, which can refuse connections, cut them, or drop bytes silently.

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export class FlakyNetwork {
  /** Whether bytes are dropped, unknown to either end, on their way up to the server or down from it. */
  drops = { up: false, down: false };
  isDown = false;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((phone) => this.accept(phone));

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

  restore(): void {
    this.drops = { up: false, down: false };
    this.isDown = false;
  }

  private accept(phone: Socket): void {
    if (this.isDown) {
      phone.destroy();
      return;
    }

    const server = connect(this.port, "127.0.0.1");
    this.forward(phone, server, "up");
    this.forward(server, phone, "down");
  }

  private forward(from: Socket, to: Socket, direction: "up" | "down"): void {
    this.sockets.add(from);

    // As in TCP, once a byte is lost, nothing after it can arrive.
    let hasDropped = false;

    from.on("data", (bytes) => {
      hasDropped ||= this.drops[direction];
      if (!hasDropped) to.write(bytes);
    });

    from.on("error", () => undefined);

    from.on("close", () => {
      this.sockets.delete(from);
      to.destroy();
    });
  }
}
