// The profile as this device last knew it, for use while the server is unreachable.

import { stored } from "../stored.ts";
import type { Me } from "../wire.ts";

export const cachedMe = stored<Me | null>("me", null);
