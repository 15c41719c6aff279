import { createHash, randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { createServer, type Server } from "node:http";
import { connect, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { OperatorError } from "../operator-error";

// Two processes on one PGlite folder silently lose rows. The lock is a listening socket in the
// folder: unlike a file with a process id, it dies with its process however that ends, and it
// works between containers. Operator commands reach the holder through the same socket.

export class FolderInUse extends OperatorError {
  constructor(dataDir: string) {
    super(`The data folder ${dataDir} is in use by another Itsumoji process.`);
  }
}

const ATTEMPTS = 5;
/** The shortest limit on a socket's path is 104 bytes, of which its name takes 14. */
const LONGEST_FOLDER = 88;

const isWindows = process.platform === "win32";
const socketFolder = (dataDir: string) => join(dataDir, "lock");

/** Windows has its sockets outside the folder, and takes C:\Data and c:\data for one folder. */
export function pipeName(dataDir: string): string {
  const folder = fs.realpathSync.native(dataDir).toUpperCase();
  return `\\\\.\\pipe\\itsumoji-${createHash("sha256").update(folder).digest("hex")}`;
}

/** Gives `use` a way to `folder` that is short enough for a socket's address. */
async function viaShortPath<T>(folder: string, use: (path: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(folder) <= LONGEST_FOLDER) return use(folder);
  const temporary = fs.mkdtempSync(join(tmpdir(), "itsumoji-"));
  try {
    fs.symlinkSync(folder, join(temporary, "l"));
    return await use(join(temporary, "l"));
  } finally {
    fs.rmSync(temporary, { recursive: true });
  }
}

async function dial(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return socket;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ECONNREFUSED" || code === "ENOENT" || code === "ECONNRESET") return undefined;
    throw error;
  }
}

/** Connects to the process that holds a data folder, if one does. */
export async function dialHolder(dataDir: string, except?: string): Promise<Socket | undefined> {
  if (!fs.existsSync(socketFolder(dataDir))) return undefined;
  if (isWindows) return dial(pipeName(dataDir));
  return viaShortPath(socketFolder(dataDir), async (folder) => {
    for (const name of fs.readdirSync(folder)) {
      const socket = name === except ? undefined : await dial(join(folder, name));
      if (socket) return socket;
    }
    return undefined;
  });
}

export interface FolderLock {
  readonly server: Server;
  release(): Promise<void>;
}

async function listen(path: string): Promise<Server> {
  const server = createServer({ requestTimeout: 0 }).listen(path).unref();
  server.on("request", (request, response) => {
    // Until a server adds a listener of its own, callers are told to try again.
    if (server.listenerCount("request") > 1) return;
    request.resume().on("end", () => response.writeHead(503).end());
  });
  await once(server, "listening");
  return server;
}

async function shut(server: Server): Promise<void> {
  server.close().closeAllConnections();
  await once(server, "close");
}

export async function lockFolder(dataDir: string): Promise<FolderLock> {
  const folder = socketFolder(dataDir);
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new OperatorError(`DATA_DIR cannot be used: ${(error as Error).message}`);
  }
  if (isWindows) {
    const server = await listen(pipeName(dataDir)).catch(() => {
      throw new FolderInUse(dataDir);
    });
    return { server, release: () => shut(server) };
  }

  // Each contender first listens and then looks for others, so of any two at least one sees the
  // other. If both do, both step back and try again.
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const name = `${randomBytes(4).toString("hex")}.sock`;
    const server = await viaShortPath(folder, (path) => listen(join(path, name)));
    const release = async () => {
      await shut(server);
      fs.rmSync(join(folder, name), { force: true });
    };
    const rival = await dialHolder(dataDir, name);
    if (!rival) {
      for (const stale of fs.readdirSync(folder)) {
        if (stale !== name) fs.rmSync(join(folder, stale), { force: true });
      }
      return { server, release };
    }
    rival.destroy();
    await release();
    await sleep(randomInt(10, 60));
  }
  throw new FolderInUse(dataDir);
}
