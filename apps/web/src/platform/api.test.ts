import { afterEach, expect, test, vi } from "vitest";
import { api, deviceTimeZone, failureOf, isTemporary } from "./api";

afterEach(() => vi.restoreAllMocks());

test.each([
  ["a proxy's 502", async () => new Response("<h1>", { status: 502 }), "SERVICE_UNAVAILABLE", true],
  ["a proxy's 404", async () => new Response("<h1>", { status: 404 }), "SERVICE_UNAVAILABLE", true],
  ["a proxy's 413", async () => new Response("<h1>", { status: 413 }), "PAYLOAD_TOO_LARGE", false],
  ["a lost connection", () => Promise.reject(new TypeError("Failed to fetch")), undefined, true],
])("%s is told from other failures", async (_, answer, code, mayWorkLater) => {
  vi.spyOn(globalThis, "fetch").mockImplementation(answer);
  const error = await api.lists.get.query({ list: "ja" }).catch((thrown) => thrown);
  expect(failureOf(error).code).toBe(code);
  expect(isTemporary(error)).toBe(mayWorkLater);
});

test.each([
  ["Asia/Tokyo", -540, "Asia/Tokyo"],
  ["+09:00", -540, "Etc/GMT-9"],
  ["Etc/Unknown", 300, "Etc/GMT+5"],
  [undefined, 0, "Etc/GMT+0"],
])("a device in %s at offset %i plays in %s", (timeZone, offset, zone) => {
  vi.spyOn(Intl.DateTimeFormat.prototype, "resolvedOptions").mockReturnValue({ timeZone });
  vi.spyOn(Date.prototype, "getTimezoneOffset").mockReturnValue(offset);
  vi.stubGlobal("Temporal", undefined);
  expect(deviceTimeZone()).toBe(zone);
  vi.stubGlobal("Temporal", { Now: { timeZoneId: () => timeZone } });
  expect(deviceTimeZone()).toBe(zone);
});
