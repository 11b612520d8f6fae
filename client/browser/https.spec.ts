// The page over HTTPS, behind each of the reverse proxies that `deploy/` has a configuration for.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { CHECKOUT } from "./chromium.ts";
import { test } from "./fixture.ts";
import type { Server } from "./server.ts";

/** Has Caddy listen only on loopback, with a local certificate that nothing is told to trust. */
const CADDY_ON_LOOPBACK = `{
  admin off
  default_bind 127.0.0.1
  local_certs
  skip_install_trust
  auto_https disable_redirects`;

const shipped = (name: string) => readFileSync(join(CHECKOUT, "deploy", name), "utf8");

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

function startCaddy({ folder, port: upstream }: Server, port: number): ChildProcess {
  writeFileSync(join(folder, "Caddyfile"), shipped("Caddyfile").replace(/^{$/m, CADDY_ON_LOOPBACK));
  const settings = { BONDI_DOMAIN: `bondi.test:${port}`, BONDI_UPSTREAM: `127.0.0.1:${upstream}` };
  return spawn("caddy", ["run"], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, ...settings },
    stdio: "ignore",
  });
}

function startNginx({ folder, port: upstream }: Server, port: number): ChildProcess {
  const selfSigned = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=bondi.test";
  const files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"];
  execFileSync("openssl", [...selfSigned.split(" "), ...files], { cwd: folder, stdio: "ignore" });

  const site = shipped("nginx.conf")
    .replaceAll(/listen \[::\].*/g, "")
    .replace("listen 80", `listen unix:${folder}/http.sock`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(":8080", `:${upstream}`)
    .replaceAll("/etc/letsencrypt/live/bondi.example.org", folder);
  const temporaryPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const config = `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporaryPaths.join(" ")}\n${site} }`;

  writeFileSync(join(folder, "nginx.conf"), config);
  return spawn("/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "ignore" });
}

for (const [name, startProxy] of Object.entries({ Caddy: startCaddy, nginx: startNginx })) {
  test(`a match is played over HTTPS behind ${name}, as it is shipped, and past a kill`, async ({ site }) => {
    const { server } = site;
    const port = await freePort();
    const origin = `https://bondi.test:${port}`;
    await site.restartWith({ BONDI_PUBLIC_URL: origin, BONDI_PROXY: "127.0.0.1" });
    const proxy = startProxy(server, port);

    try {
      const aisha = await site.phone("about:blank", { ignoreHTTPSErrors: true });
      await expect(() => aisha.page.goto(origin)).toPass({ timeout: 30_000 });
      const link = await aisha.host("Aisha", { Rounds: "1" });
      expect(link).toContain(`${origin}/r/`);
      expect(await aisha.page.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);

      server.deal("2S 9H 4D", "3S 8H 5D", "4S 7H 6D", "5S 6H QD");
      await aisha.press("Deal");
      await aisha.autoplay(1);
      await server.stop("SIGKILL");
      await aisha.reconnecting.waitFor();
      await server.start();
      await aisha.autoplay();
      expect(await aisha.result()).toHaveLength(4);
    } finally {
      proxy.kill("SIGKILL");
    }
  });
}
