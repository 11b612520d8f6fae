// An HTTP relay in front of the server, which can pass its page off as the next release's.

import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { buffer } from "node:stream/consumers";

export class Relay {
  isNextRelease = false;
  isSilent = false;
  private readonly server = createServer((asked, answer) => this.isSilent || this.pass(asked, answer));

  private constructor(private readonly port: number) {
    this.server.on("upgrade", ({ url, rawHeaders }, socket) => {
      const onward = connect(port, "127.0.0.1");
      const headers = rawHeaders.map((text, index) => (index % 2 === 0 ? `${text}: ` : `${text}\r\n`)).join("");
      onward.write(`GET ${url} HTTP/1.1\r\n${headers}\r\n`);
      socket.pipe(onward).pipe(socket);
      for (const end of [socket, onward]) end.on("error", () => end.destroy());
    });
  }

  static async to(port: number): Promise<Relay> {
    const relay = new Relay(port);
    await once(relay.server.listen(0, "127.0.0.1").unref(), "listening");
    return relay;
  }

  get address(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private pass(asked: IncomingMessage, answer: ServerResponse): void {
    const [{ method, url: path = "" }, headers] = [asked, { ...asked.headers, "accept-encoding": "identity" }];
    const send = async (reply: IncomingMessage) => {
      const body = await buffer(reply);
      delete reply.headers["content-length"];
      answer.writeHead(reply.statusCode ?? 502, reply.headers).end(this.isNextRelease ? nextRelease(path, body) : body);
    };
    const onward = request({ host: "127.0.0.1", port: this.port, method, path, headers }, (reply) => void send(reply));
    asked.pipe(onward).on("error", () => answer.destroy());
  }
}

function nextRelease(path: string, body: Buffer): Buffer | string {
  if (path === "/sw.js") return String(body).replace(/(index\.html",revision:")/, "$1next");
  return path.startsWith("/index.html") ? String(body).replace("<html", '<html data-release="next"') : body;
}
