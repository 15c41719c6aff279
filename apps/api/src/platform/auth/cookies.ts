import type { Platform } from "../platform";

export const COOKIE_PREFIX = "itsumoji";

export const usesSecureCookies = ({ config }: Platform) =>
  config.publicUrl?.startsWith("https:") ?? false;
