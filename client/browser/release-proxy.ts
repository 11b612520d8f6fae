// An HTTP proxy in front of the server. It can fall silent, refuse sockets, or pass the server's page off as the next release's.

import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { buffer } from "node:stream/consumers";

export class ReleaseProxy {
  isNextRelease = false;
  isSilent = false;
  blocksSockets = false;
  private readonly server = createServer((incoming, outgoing) => {
    if (!this.isSilent) this.forward(incoming, outgoing);
  });

  private constructor(private readonly port: number) {
    this.server.on("upgrade", ({ url, rawHeaders }, socket) => {
      if (this.blocksSockets) {
        socket.end("HTTP/1.1 400 Bad Request\r\n\r\n");
        return;
      }

      const upstream = connect(port, "127.0.0.1");
      const headers = rawHeaders.map((text, index) => (index % 2 === 0 ? `${text}: ` : `${text}\r\n`)).join("");
      upstream.write(`GET ${url} HTTP/1.1\r\n${headers}\r\n`);
      socket.pipe(upstream).pipe(socket);
      for (const end of [socket, upstream]) end.on("error", () => end.destroy());
    });
  }

  static async to(port: number): Promise<ReleaseProxy> {
    const proxy = new ReleaseProxy(port);
    await once(proxy.server.listen(0, "127.0.0.1").unref(), "listening");
    return proxy;
  }

  get address(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private forward(incoming: IncomingMessage, outgoing: ServerResponse): void {
    const { method, url: path = "" } = incoming;
    // The server must send each file whole and uncompressed, so that it can be changed here.
    const headers = { ...incoming.headers, "accept-encoding": "identity", "if-none-match": "" };

    const send = async (reply: IncomingMessage) => {
      const body = await buffer(reply);
      delete reply.headers["content-length"];

      outgoing
        .writeHead(reply.statusCode ?? 502, reply.headers)
        .end(this.isNextRelease ? nextRelease(path, body) : body);
    };

    const upstream = request(
      { host: "127.0.0.1", port: this.port, method, path, headers },
      (reply) => void send(reply),
    );

    incoming.pipe(upstream).on("error", () => outgoing.destroy());
  }
}

/** Changes the page and its revision in the service worker, so that a browser sees a new release. */
function nextRelease(path: string, body: Buffer): Buffer | string {
  if (path === "/sw.js") return String(body).replace(/("revision":")(\w+","url":"index\.html")/, "$1next$2");
  return path.startsWith("/index.html") ? String(body).replace("<html", '<html data-release="next"') : body;
}
