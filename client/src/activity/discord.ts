// The handshake with Discord's client. This module is loaded only inside Discord.

import { Common, DiscordSDK } from "@discord/embedded-app-sdk";

import { post, Refusal } from "../api.ts";
import { me, refreshMe, typedName } from "../me.ts";
import type { ActivityEntered, ActivityGrant, ActivityInstance } from "../wire.ts";
import { say } from "../words.ts";
import { bearerToken } from "./launch.ts";

let sdk: DiscordSDK | undefined;

async function signIn(): Promise<DiscordSDK> {
  if (sdk && bearerToken.value) return sdk;

  await refreshMe();
  const client_id = me.value?.discord?.client_id;
  if (!client_id) throw new Refusal({ code: "no-accounts", message: say("refused-no-activity") });

  // Without this option, the SDK would copy the page's console to Discord.
  sdk ??= new DiscordSDK(client_id, { disableConsoleLogOverride: true });
  await sdk.ready();

  const { code } = await sdk.commands
    .authorize({ client_id, response_type: "code", prompt: "none", scope: ["identify"] })
    .catch(() => {
      throw new Refusal({ code: "refused", message: say("web-activity-refused") });
    });

  const grant: ActivityGrant = { code, instance: sdk.instanceId };
  const entered = await post<ActivityEntered>("activity/enter", grant);
  bearerToken.value = entered.secret;
  typedName.value = entered.name;

  // The game works without layout updates, and an old Discord client may refuse these calls.
  void followLayout(sdk, entered.access_token).catch(() => undefined);
  await refreshMe();
  return sdk;
}

/** Switches to the compact layout while Discord shows the page as a picture-in-picture. */
async function followLayout(sdk: DiscordSDK, access_token: string): Promise<void> {
  await sdk.commands.authenticate({ access_token });
  await sdk.subscribe("ACTIVITY_LAYOUT_MODE_UPDATE", ({ layout_mode }) => {
    document.documentElement.classList.toggle("picture-in-picture", layout_mode === Common.LayoutModeTypeObject.PIP);
  });
}

/** Returns the room code of the channel's table, or null if no table is open. */
export async function findRoom(): Promise<string | null> {
  const { instanceId } = await signIn();
  return post("activity/room", { instance: instanceId } satisfies ActivityInstance);
}
