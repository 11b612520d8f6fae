// Suggests the next level of computer player to someone whose rating has outgrown theirs.

import { useAction } from "../components/hooks.ts";
import { Icon, IconButton } from "../components/Icon.tsx";
import { Alert } from "../components/Page.tsx";
import { stored } from "../stored.ts";
import type { FormField } from "../wire.ts";
import { say } from "../words.ts";
import { changeSoloRule } from "./new-game.ts";

/** The level that suited the player's rating after their latest solo match. */
export const suitableLevel = stored<string | null>("suitable-level", null);
/** The level that was last suggested and then taken or turned down. It is not suggested again. */
const answeredLevel = stored<string | null>("answered-level", null);

/** `field` is the level's field of the solo game's form, whose options run from the weakest. */
export function NextLevel({ field }: { field: FormField }) {
  const { run, error } = useAction();
  const indexOf = (level: string | null) => field.options.findIndex(([value]) => value === level);

  const index = indexOf(field.value);
  const current = field.options[index];
  const next = field.options[index + 1];
  const hasOutgrownIt = indexOf(suitableLevel.value) > index;
  const hasAnswered = indexOf(answeredLevel.value) > index;
  if (!current || !next || !hasOutgrownIt || hasAnswered) return null;

  const [, currentLabel] = current;
  const [nextLevel, nextLabel] = next;
  const dismiss = () => {
    answeredLevel.value = nextLevel;
  };

  return (
    <>
      <div class="bar next-level">
        <button class="grow" onClick={() => run(() => changeSoloRule("level", nextLevel).then(dismiss))}>
          <Icon name="chart" /> {say("web-outgrown", { level: currentLabel, next: nextLabel })}
        </button>
        <IconButton name="close" label={say("web-not-now")} onClick={dismiss} />
      </div>
      <Alert message={error} />
    </>
  );
}
