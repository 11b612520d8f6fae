import { useState } from "preact/hooks";

import { get, post } from "../api.ts";
import { forgetMe, me, refreshMe } from "../me.ts";
import { DeviceData } from "../offline/DeviceData.tsx";
import { Confirm, type Question } from "../parts/Dialog.tsx";
import { download } from "../parts/download.ts";
import { useAttempt, useLoaded } from "../parts/hooks.ts";
import { Alert, Page } from "../parts/Page.tsx";
import type { Erased } from "../wire.ts";
import { say } from "../words.ts";

export function DataPage() {
  const [{ run, error }, loading] = [useAttempt(), useLoaded(refreshMe)];
  const [question, ask] = useState<Question>();
  const [outcome, setOutcome] = useState<string>();
  // Fetched first, so that a refusal is shown and not saved as the file.
  const exportMine = async () => download("bondi-data.json", await get("me/export"));
  const erase = async () => {
    const { traces_remain } = await post<Erased>("me/erase");
    setOutcome(traces_remain ? say("erase-traces") : say("web-erased"));
    await forgetMe();
  };
  const askToErase = () =>
    ask({
      title: say("button-erase"),
      text: me.value?.has_account ? say("erase-question", { every: say("erase-every") }) : say("web-erase-question"),
      yes: say("button-confirm-erase"),
      onYes: () => run(erase),
    });
  const askToSignOut = () =>
    ask({
      title: say("web-sign-out"),
      text: say("web-sign-out-question"),
      yes: say("web-sign-out"),
      onYes: () => run(() => post("me/sign-out").then(forgetMe)),
    });
  return (
    <Page title={say("web-my-data")}>
      <section class="panel">
        {me.value && <p>{say("web-about-data", { days: me.value.days_kept })}</p>}
        {me.value?.is_signed_in ? (
          <div class="stack">
            <button onClick={() => run(exportMine)}>{say("button-export")}</button>
            <button onClick={askToSignOut}>{say("web-sign-out")}</button>
            <button class="danger" onClick={askToErase}>
              {say("button-erase")}
            </button>
          </div>
        ) : (
          me.value && <p role="status">{outcome ?? say("web-nothing-stored")}</p>
        )}
        <Alert message={error ?? loading.error} />
      </section>
      <DeviceData />
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
    </Page>
  );
}
