// Requests to the server's HTTP API.

import { signal } from "@preact/signals";

import { bearerToken } from "./activity/launch.ts";
import type * as wire from "./wire.ts";
import { language, say } from "./words.ts";

const TIMEOUT_MS = 15_000;

/** The server's codes, and those of the problems that the page finds by itself. */
export type ProblemCode = wire.ProblemCode | "unreachable" | "lost" | "no-engine" | "old-browser" | "no-alerts";

/** Whether the latest request went unanswered. The next answer of any kind clears it. */
export const isServerUnreachable = signal(false);

export interface Problem {
  code: ProblemCode;
  message: string;
}

/** A request that was refused or that failed. Its message is written for the player. */
export class Refusal extends Error {
  readonly code: ProblemCode;

  constructor({ code, message }: Problem) {
    super(message);
    this.code = code;
  }
}

export const hasCode = (error: unknown, code: ProblemCode): boolean => error instanceof Refusal && error.code === code;

export const roomPath = (code: string): string => `rooms/${encodeURIComponent(code)}`;

export function apiUrl(path: string, query: Record<string, string> = {}): string {
  return `/api/v1/${path}?${new URLSearchParams({ ...query, language: language() })}`;
}

/** `path` is that of a room, or of a television's screen. */
export function socketUrl(path: string, query?: Record<string, string>): string {
  return location.origin.replace("http", "ws") + apiUrl(`${path}/socket`, query);
}

async function request<T>(url: string, options: RequestInit, timeoutMs = TIMEOUT_MS): Promise<T> {
  const headers = new Headers(options.headers);
  if (bearerToken.value) headers.set("authorization", `Bearer ${bearerToken.value}`);

  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  let response: Response;
  let body: unknown;

  try {
    response = await fetch(url, { ...options, headers, signal: timeout.signal });
    body = await response.json();
  } catch {
    isServerUnreachable.value = true;
    throw new Refusal({ code: "unreachable", message: say("web-unreachable") });
  } finally {
    clearTimeout(timer);
  }

  isServerUnreachable.value = false;
  if (!response.ok) throw new Refusal(body as Problem);
  return body as T;
}

export function get<T>(path: string, query?: Record<string, string>, timeoutMs?: number): Promise<T> {
  return request(apiUrl(path, query), {}, timeoutMs);
}

export function post<T = null>(path: string, body: object = {}): Promise<T> {
  const headers = { "content-type": "application/json" };
  return request(apiUrl(path), { method: "POST", headers, body: JSON.stringify(body) });
}

/** Posts a request that needs a signed-in person. A browser with no session first gets an anonymous one. */
export async function postWithSession<T = null>(path: string, body: object): Promise<T> {
  await post("guests");
  return post(path, body);
}

/** Posts what was done offline. If the server refuses it, it is dropped, since a retry would get the same answer. */
export async function postOfflineChange(path: string, change: object): Promise<void> {
  try {
    await postWithSession(path, change);
  } catch (error) {
    if (!hasCode(error, "bad-name") && !hasCode(error, "unreadable")) throw error;
  }
}
