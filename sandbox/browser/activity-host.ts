// A stand-in for Discord's client around the Activity. It runs in the page, and speaks the SDK's protocol.

export interface Consent {
  code: string;
  instance: string;
}

interface SdkCommand {
  cmd: string;
  evt?: string;
  nonce: string;
  args: { access_token?: string };
}

/**
 * Opens the Activity in a frame. The SDK accepts messages from its own origin, so this must run on a page of the
 * game's. Calling `layout` on the window afterwards changes the layout mode.
 */
export function hostActivity({ code, instance }: Consent): void {
  const frame = document.createElement("iframe");
  const send = (message: object) => frame.contentWindow?.postMessage([1, message], location.origin);
  const dispatch = (evt: string, data: object) => send({ cmd: "DISPATCH", evt, nonce: null, data });

  const reply = ({ cmd, evt, args }: SdkCommand) => {
    const user = { id: "1", username: "Somebody else", discriminator: "0", public_flags: 0 };
    const application = { id: "1", name: "Bondi", description: "" };
    if (cmd === "SUBSCRIBE") document.body.dataset.subscribed = evt;

    if (cmd === "AUTHENTICATE") {
      return { access_token: args.access_token, scopes: ["identify"], expires: "2040-01-01", user, application };
    }

    return cmd === "AUTHORIZE" ? { code } : { evt };
  };

  addEventListener("message", ({ data: [opcode, command] }: MessageEvent<[number, SdkCommand]>) => {
    if (opcode === 0)
      dispatch("READY", { v: 1, config: { api_endpoint: "//discord.invalid/api", environment: "test" } });
    else send({ cmd: command.cmd, nonce: command.nonce, evt: null, data: reply(command) });
  });

  Object.assign(window, { layout: (layout_mode: number) => dispatch("ACTIVITY_LAYOUT_MODE_UPDATE", { layout_mode }) });
  frame.src = `/?${new URLSearchParams({ frame_id: "1", instance_id: instance, platform: "mobile", guild_id: "undefined" })}`;
  frame.sandbox.add("allow-scripts", "allow-same-origin");
  frame.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
  document.body.append(frame);
}
