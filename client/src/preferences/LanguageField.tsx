// The choice of language, which is in sight for someone who can't read the page.

import { Field } from "../components/Fields.tsx";
import { useAction } from "../components/hooks.ts";
import { Alert } from "../components/Page.tsx";
import { me, setPreference } from "../me.ts";
import { chosenLanguage } from "../words.ts";

export function LanguageField() {
  const { run, error } = useAction();
  const field = me.value?.preferences.find(({ key }) => key === "language");
  if (!field) return null;

  return (
    <div class="language">
      <Field
        field={{ ...field, value: chosenLanguage.value }}
        onChange={(key, value) => run(() => setPreference(key, value))}
      />
      <Alert message={error} />
    </div>
  );
}
