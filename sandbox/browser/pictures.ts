// `npm run pictures` takes the README's pictures.
// `npm run pictures -- FOLDER [SCENE...]` takes every scene, or those named, in dark and light.

import { join, resolve } from "node:path";

import { CHECKOUT } from "../../client/browser/chromium.ts";
import { camera, type Snap } from "./camera.ts";
import { Sandbox } from "./sandbox.ts";
import { SCENES } from "./scenes.ts";

const FOR_THE_README = ["turn", "standings", "stats"];

const [folder, ...chosen] = process.argv.slice(2);
const unknown = chosen.filter((name) => !Object.hasOwn(SCENES, name));
if (unknown.length > 0) throw new Error(`no scene ${unknown.join()}: there are ${Object.keys(SCENES).join(", ")}`);

if (folder) {
  // npm moves to the package's folder, and leaves behind where it was called from.
  const snap = camera(resolve(process.env.INIT_CWD ?? ".", folder), ["dark", "light"]);
  for (const scene of chosen.length > 0 ? chosen : Object.keys(SCENES)) {
    let count = 0;
    await runScene(scene, (name, ...rest) => {
      count++;
      return snap(`${scene}-${String(count).padStart(2, "0")}-${name}`, ...rest);
    });
  }
} else {
  const snap = camera(join(CHECKOUT, "docs/pictures"), ["dark"]);
  await runScene("match", async (name, ...rest) => {
    if (FOR_THE_README.includes(name)) await snap(name, ...rest);
  });
}

/** A scene that fails doesn't stop the others. */
async function runScene(name: string, snap: Snap): Promise<void> {
  const { flags = [], play } = SCENES[name]!;
  const sandbox = await Sandbox.start(...flags);

  try {
    if (!flags.includes("--no-emojis")) await sandbox.cardsAreUploaded();
    await play(sandbox, snap);

    const inspector = await sandbox.person("Mariyam");
    sandbox.problems.push(...(await inspector.violations.allTextContents()));
  } catch (error) {
    sandbox.problems.push(String(error));
  }

  await sandbox.stop();

  for (const problem of sandbox.problems) {
    console.error(`${name}: ${problem}`);
    process.exitCode = 1;
  }
}
