// The page behind Caddy, over HTTPS.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { expect } from "@playwright/test";

import { CHECKOUT } from "./chromium.ts";
import { test } from "./fixture.ts";

/** A Caddyfile that listens only on loopback, with a local certificate that nothing is told to trust. */
const ON_LOOPBACK = `{
  admin off
  default_bind 127.0.0.1
  local_certs
  skip_install_trust
  auto_https disable_redirects
}
import ${join(CHECKOUT, "deploy/Caddyfile")}`;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

test("a match is played over HTTPS, behind the Caddyfile that is shipped", async ({ site }) => {
  const { server } = site;
  const domain = `bondi.test:${await freePort()}`;
  await server.stop();
  server.variables = { BONDI_PUBLIC_URL: `https://${domain}`, BONDI_PROXY: "127.0.0.1" };
  await server.start();
  writeFileSync(join(server.folder, "Caddyfile"), ON_LOOPBACK);

  const env = {
    PATH: process.env.PATH,
    HOME: server.folder,
    BONDI_DOMAIN: domain,
    BONDI_UPSTREAM: `127.0.0.1:${server.port}`,
  };

  const caddy = spawn("caddy", ["run"], { cwd: server.folder, env });

  try {
    for await (const line of createInterface(caddy.stderr)) {
      if (line.includes("certificate obtained")) break;
    }

    caddy.stderr.resume();
    const aisha = await site.phone("about:blank", { ignoreHTTPSErrors: true });
    await expect(() => aisha.page.goto(`https://${domain}`)).toPass({ timeout: 30_000 });
    const link = await aisha.host("Aisha", { Rounds: "1" });
    expect(link).toContain(`https://${domain}/r/`);
    expect(await aisha.page.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
    await aisha.press("Deal");
    await aisha.autoplay(2);
    await server.stop("SIGKILL");
    await aisha.reconnecting.waitFor();
    await server.start();
    await aisha.autoplay();
    expect(await aisha.result()).toHaveLength(4);
  } finally {
    caddy.kill("SIGKILL");
  }
});
