import { Duplex } from "node:stream";
import type { PGlite } from "@electric-sql/pglite";
import pg from "pg";

const STARTUP = 0;
const TERMINATE = "X".charCodeAt(0);
/** Startup, Query, Sync and Flush: the messages after which the driver waits for a reply. */
const AWAITS_REPLY = new Set([STARTUP, ...Buffer.from("QSH")]);

/** Stands in for the driver's socket. The driver writes one whole message at a time. */
class PgliteWire extends Duplex {
  #unsent: Buffer[] = [];

  constructor(private readonly pglite: PGlite) {
    super();
  }

  connect(): void {
    // The driver reconnects after an error, but PGlite has only one session: make it look new.
    this.pglite.exec("ROLLBACK; DEALLOCATE ALL; CLOSE ALL; SET timezone = 'UTC'").then(
      () => this.emit("connect"),
      (error) => this.destroy(error),
    );
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _write(message: Buffer, _encoding: string, done: (error?: Error) => void): void {
    const type = message[0] ?? TERMINATE;
    if (type !== TERMINATE) this.#unsent.push(message);
    if (AWAITS_REPLY.has(type)) {
      const batch = Buffer.concat(this.#unsent.splice(0));
      // Waiting a turn lets other requests in between the queries of a long job.
      setImmediate(() => this.#exchange(batch));
    }
    done();
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  #exchange(batch: Buffer): void {
    if (this.destroyed) return;
    const reply: Buffer[] = [];
    this.pglite
      .execProtocolRawStream(batch, {
        syncToFs: false,
        // The bytes are a view of PGlite's memory, so they are copied at once.
        onRawData: (bytes) => reply.push(Buffer.from(bytes)),
      })
      .then(
        () => this.push(Buffer.concat(reply)),
        (error) => this.destroy(error),
      );
  }
}

/**
 * The ordinary PostgreSQL driver over PGlite's one connection. PGlite's own Prisma adapter reports
 * a failed COMMIT as a success; this way both databases run the same code, and errors surface.
 */
export function poolOver(pglite: PGlite): pg.Pool {
  return new pg.Pool({
    user: "postgres",
    database: "postgres",
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
    stream: () => new PgliteWire(pglite),
  });
}
