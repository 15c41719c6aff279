import { expect, test } from "vitest";
import { hostsForOthers } from "./own-hosts";

test("tablets are given the real network's address, and none while the server is closed", () => {
  const at = (address, internal = false) => [{ address, family: "IPv4", internal }];
  const laptop = {
    lo: at("127.0.0.1", true),
    "vEthernet (WSL)": at("172.20.0.1"),
    "Ethernet 2": at("192.168.56.1"),
    Ethernet: at("169.254.3.4"),
    "Wi-Fi": [{ address: "fe80::1", family: "IPv6", internal: false }, ...at("10.1.2.3")],
  };
  expect(hostsForOthers("0.0.0.0", laptop)).toEqual(["10.1.2.3", "172.20.0.1", "192.168.56.1"]);
  expect(hostsForOthers("10.1.2.3", laptop)).toEqual(["10.1.2.3"]);
  expect(["127.0.0.1", "::1"].flatMap((host) => hostsForOthers(host, laptop))).toEqual([]);
});
