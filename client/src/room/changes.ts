// Applies a `changes` frame to the view before it.

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Returns the changed value, and leaves `old` as it was. An object changes only the members that it names. */
export function withChanges<T>(old: T, changes: unknown): T {
  if (!isContainer(old) || !isContainer(changes) || Array.isArray(changes)) return changes as T;

  const changed = Object.entries(changes).map(([key, change]) => [key, withChanges(old[key], change)]);
  return Object.assign(Array.isArray(old) ? [...old] : { ...old }, Object.fromEntries(changed)) as T;
}
