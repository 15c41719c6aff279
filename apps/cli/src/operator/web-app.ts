import { existsSync } from "node:fs";
import { Server } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Pages } from "@itsumoji/api/operator";
import type createNext from "next";

const fromSource = import.meta.url.endsWith(".ts");
const WEB = fileURLToPath(new URL(fromSource ? "../../../web" : "../../web", import.meta.url));

/** Loads the Next app: as built, or with `dev` from its source. */
export async function loadWebApp(dev: boolean): Promise<Pages> {
  if (!dev && !existsSync(join(WEB, ".next/BUILD_ID"))) {
    throw new Error("The web app is not built. Run `pnpm build`, or `npm start` to do everything.");
  }
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
  });
  // Resolved from the web app, so that it is the very copy of Next that the built pages load.
  const next: typeof createNext = createRequire(join(WEB, "package.json"))("next");
  // Next claims its server's Upgrade requests and answers none but its own reloading's, so a client
  // that merely offers HTTP/2 would hang. In production it is given a server that never listens.
  const app = next({ dev, dir: WEB, quiet: !dev, ...(!dev && { httpServer: new Server() }) });
  // Next reports its progress even when quiet, and stdout is kept for our address.
  const { log } = console;
  if (!dev) console.log = () => {};
  await app.prepare().finally(() => {
    console.log = log;
  });
  return { dev, staticFolder: join(WEB, ".next/static"), handle: app.getRequestHandler() };
}
