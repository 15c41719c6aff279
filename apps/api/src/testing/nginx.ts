import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const EXAMPLE = new URL("../../../../docs/deploy/nginx.conf", import.meta.url);

export const hasNginx = () => spawnSync("nginx", ["-v"]).status === 0;

/** Runs the documented configuration on loopback, without TLS, in front of the given ports. */
export async function startNginx(port: number, upstreams: number[]) {
  const folder = mkdtempSync(join(tmpdir(), "itsumoji-nginx-"));
  chmodSync(folder, 0o755);
  const site = readFileSync(EXAMPLE, "utf8")
    .replace(/( *server 127\S+;\n)+/, upstreams.map((one) => `server 127.0.0.1:${one};\n`).join(""))
    .replace(/listen .*;/, `listen 127.0.0.1:${port};`)
    .replace(/ssl_certificate.*;/g, "");
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; error_log error.log; events { worker_connections 1000; }
     http { access_log off; ${scratch.join(" ")}\n${site} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/api/health`).catch(() => false))) {
    if (nginx.exitCode !== null) throw new Error("nginx did not start");
    await sleep(20);
  }
  return {
    url,
    async stop() {
      if (nginx.kill()) await once(nginx, "exit");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
