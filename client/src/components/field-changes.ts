// The changes that are made in a form whose fields save one by one.

import { signal } from "@preact/signals";

import type { FormField } from "../wire.ts";
import type { RefusedValue } from "./Fields.tsx";
import { messageOf, showIfSlow } from "./hooks.ts";

/** Saves changes in order, and keeps each refused value until it is corrected or given up. */
export class FieldChanges {
  /** The refused values, under their fields' keys. */
  readonly refused = signal<Record<string, RefusedValue | undefined>>({});
  private latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly save: (key: string, value: string) => Promise<unknown>) {}

  change(key: string, value: string): void {
    const saved = this.latest.then(() => this.save(key, value));
    this.latest = showIfSlow(saved).then(
      () => this.revert(key),
      (error) => this.setRefused(key, { value, message: messageOf(error) }),
    );
  }

  revert(key: string): void {
    this.setRefused(key, undefined);
  }

  /** The first of these fields whose value stands refused. */
  firstRefused(fields: FormField[]): FormField | undefined {
    return fields.find(({ key }) => this.refused.value[key]);
  }

  /** Waits for the changes that are on their way, so that a quick tap on the next step can't overtake them. */
  async areAccepted(fields: FormField[]): Promise<boolean> {
    await this.latest;
    return this.firstRefused(fields) === undefined;
  }

  private setRefused(key: string, refused: RefusedValue | undefined): void {
    this.refused.value = { ...this.refused.value, [key]: refused };
  }
}
