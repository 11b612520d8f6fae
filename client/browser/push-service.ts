// A stand-in for a browser's push service, on loopback. It checks each push's signature, and decrypts it with
// `http_ece`, which shares no code with the server.

import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

import { expect, type Page } from "@playwright/test";
import { decrypt } from "http_ece";

const ENDPOINT = new URL("https://fcm.googleapis.com/fcm/send/phone");
const DAY_SECONDS = 24 * 60 * 60;

/** Runs in the page. The browser's own `subscribe` would contact the real service, so it is replaced. */
function replaceSubscribe(subscription: PushSubscriptionJSON): void {
  PushManager.prototype.subscribe = (options) => {
    document.documentElement.dataset.pushKey = options?.applicationServerKey as string;
    return Promise.resolve({ endpoint: subscription.endpoint, toJSON: () => subscription } as PushSubscription);
  };
}

export class PushService {
  /** Each push's body, decrypted. */
  readonly messages: string[] = [];
  /** The key that signed the latest push. */
  signedBy = "";

  private readonly browserKey = createECDH("prime256v1");
  private readonly authSecret = randomBytes(16);
  private readonly server = createServer((request, response) => {
    void this.receive(request).then(() => response.writeHead(201).end());
  });

  static async start(): Promise<PushService> {
    const service = new PushService();
    service.browserKey.generateKeys();
    await once(service.server.listen(0, "127.0.0.1").unref(), "listening");
    return service;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Makes the page subscribe with this service, from its next load. */
  async serve(page: Page): Promise<void> {
    const keys = { p256dh: this.browserKey.getPublicKey("base64url"), auth: this.authSecret.toString("base64url") };
    await page.context().addInitScript(replaceSubscribe, { endpoint: ENDPOINT.href, keys });
  }

  private async receive(request: IncomingMessage): Promise<void> {
    expect(request.url).toBe(ENDPOINT.pathname);
    expect(request.headers["content-encoding"]).toBe("aes128gcm");
    expect(Number(request.headers.ttl)).toBeGreaterThan(0);
    this.checkSignature(request.headers.authorization ?? "");

    const options = { version: "aes128gcm", privateKey: this.browserKey, authSecret: this.authSecret } as const;
    this.messages.push(String(decrypt(await buffer(request), options)));
  }

  /** Checks the header as RFC 8292 describes it. */
  private checkSignature(authorization: string): void {
    const [, header, claims = "", signature = "", publicKey = ""] =
      /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
    const point = Buffer.from(publicKey, "base64url");
    const x = point.subarray(1, 33).toString("base64url");
    const y = point.subarray(33).toString("base64url");
    const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });

    const signed = Buffer.from(`${header}.${claims}`);
    expect(verify("sha256", signed, { key, dsaEncoding: "ieee-p1363" }, Buffer.from(signature, "base64url"))).toBe(
      true,
    );

    const { aud, exp } = JSON.parse(String(Buffer.from(claims, "base64url"))) as { aud: string; exp: number };
    expect(aud).toBe(ENDPOINT.origin);
    expect(exp - Date.now() / 1000).toBeGreaterThan(0);
    expect(exp - Date.now() / 1000).toBeLessThan(DAY_SECONDS);
    this.signedBy = publicKey;
  }
}
