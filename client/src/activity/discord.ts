// The handshake with Discord's client. It is loaded only there.

import { Common, DiscordSDK } from "@discord/embedded-app-sdk";

import { post, Refusal } from "../api.ts";
import { me, refreshMe, typedName } from "../me.ts";
import type { ActivityEntered, ActivityGrant, ActivityInstance } from "../wire.ts";
import { say } from "../words.ts";
import { bearer } from "./launch.ts";

let sdk: DiscordSDK | undefined;

async function signIn(): Promise<DiscordSDK> {
  if (sdk && bearer.value) return sdk;
  await refreshMe();
  const client_id = me.value?.discord?.client_id;
  if (!client_id) throw new Refusal({ code: "no-accounts", message: say("refused-no-activity") });
  // Otherwise it would copy the page's console to Discord.
  sdk ??= new DiscordSDK(client_id, { disableConsoleLogOverride: true });
  await sdk.ready();
  const { code } = await sdk.commands
    .authorize({ client_id, response_type: "code", prompt: "none", scope: ["identify"] })
    .catch(() => {
      throw new Refusal({ code: "refused", message: say("web-activity-refused") });
    });
  const entered = await post<ActivityEntered>("activity/enter", {
    code,
    instance: sdk.instanceId,
  } satisfies ActivityGrant);
  [bearer.value, typedName.value] = [entered.secret, entered.name];
  // The game needs neither, and an old client may refuse them.
  void followLayout(sdk, entered.access_token).catch(() => undefined);
  await refreshMe();
  return sdk;
}

async function followLayout(sdk: DiscordSDK, access_token: string): Promise<void> {
  await sdk.commands.authenticate({ access_token });
  await sdk.subscribe("ACTIVITY_LAYOUT_MODE_UPDATE", ({ layout_mode }) => {
    document.documentElement.classList.toggle("tiny", layout_mode === Common.LayoutModeTypeObject.PIP);
  });
}

/** The code of the room of the channel's table, if one is open. */
export async function findRoom(): Promise<string | null> {
  return post("activity/room", { instance: (await signIn()).instanceId } satisfies ActivityInstance);
}
