import { afterEach, expect, test, vi } from "vitest";
import { deviceTimeZone } from "./api";

afterEach(() => vi.restoreAllMocks());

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
