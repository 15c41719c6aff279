import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
// @ts-expect-error: it has no types
import ece from "http_ece";

/** The claims of a VAPID header, if the key that the browser subscribed with has signed them. */
function checkedClaims(authorization: string, publicKey: string) {
  const [, head, claims = "", signature = ""] =
    /t=([^.]+)\.([^.]+)\.([^,]+)/.exec(authorization) ?? [];
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [1, 33].map((at) => point.toString("base64url", at, at + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const isSigned = verify(
    "sha256",
    Buffer.from(`${head}.${claims}`),
    { key, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  );
  return isSigned ? JSON.parse(Buffer.from(claims, "base64url").toString()) : undefined;
}

/** A push service on loopback. It checks each message's signature, and decrypts it as a browser would. */
export async function startPushService() {
  const devices = new Map<string, ReturnType<typeof subscribe>>();
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const device = devices.get(origin + request.url);
    if (!device) return response.writeHead(404).end();
    if (checkedClaims(request.headers.authorization ?? "", device.publicKey)?.aud !== origin) {
      return response.writeHead(403).end();
    }
    const status = device.answers.shift() ?? 201;
    if (status === 201) {
      const keys = { privateKey: device.pair, authSecret: device.subscription.keys.auth };
      const text = ece.decrypt(body, { version: "aes128gcm", ...keys });
      device.received.push({ ...JSON.parse(text), ttl: Number(request.headers.ttl) });
    }
    return response.writeHead(status, { location: device.subscription.endpoint }).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  function subscribe(publicKey: string) {
    const pair = createECDH("prime256v1");
    const keys = {
      p256dh: pair.generateKeys("base64url"),
      auth: randomBytes(16).toString("base64url"),
    };
    return {
      publicKey,
      pair,
      subscription: { endpoint: `${origin}/${randomUUID()}`, keys },
      /** Statuses to answer with before messages are taken. */
      answers: [] as number[],
      received: [] as { title: string; body: string; path: string; ttl: number }[],
    };
  }

  return {
    env: { TEST_PUSH_SERVICE: origin },
    subscribe(publicKey: string) {
      const device = subscribe(publicKey);
      devices.set(device.subscription.endpoint, device);
      return device;
    },
    close: () => void server.close().closeAllConnections(),
  };
}
