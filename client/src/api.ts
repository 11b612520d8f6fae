import { bearer } from "./activity/launch.ts";
import type { Problem } from "./wire.ts";
import { language, say } from "./words.ts";

const PATIENCE_MS = 15_000;

/** Its message is for the player. */
export class Refusal extends Error {
  readonly code: string;

  constructor({ code, message }: Problem) {
    super(message);
    this.code = code;
  }
}

export const isUnreachable = (error: unknown): boolean => error instanceof Refusal && error.code === "unreachable";

export const roomPath = (code: string): string => `rooms/${encodeURIComponent(code)}`;

export function address(path: string, query: Record<string, string> = {}): string {
  return `/api/v1/${path}?${new URLSearchParams({ ...query, language: language() })}`;
}

async function call<T>(url: string, options: RequestInit): Promise<T> {
  let response, body;
  const headers = new Headers(options.headers);
  if (bearer.value) headers.set("authorization", `Bearer ${bearer.value}`);
  try {
    response = await fetch(url, { ...options, headers, signal: AbortSignal.timeout(PATIENCE_MS) });
    body = (await response.json()) as unknown;
  } catch {
    throw new Refusal({ code: "unreachable", message: say("web-unreachable") });
  }
  if (!response.ok) throw new Refusal(body as Problem);
  return body as T;
}

export function get<T>(path: string, query?: Record<string, string>): Promise<T> {
  return call(address(path, query), {});
}

export function post<T = null>(path: string, body: object = {}): Promise<T> {
  const headers = { "content-type": "application/json" };
  return call(address(path), { method: "POST", headers, body: JSON.stringify(body) });
}

/** For an action that needs a person. The first one makes a guest. */
export async function postAsGuest<T = null>(path: string, body: object): Promise<T> {
  await post("guests");
  return post(path, body);
}
