import { randomBytes } from "node:crypto";
import type { DestinationStream } from "pino";
import { type Clock, systemClock } from "./clock";
import type { Config } from "./config";
import { type Database, type Db, openDatabase } from "./database/database";
import { ageOf, migrate } from "./database/migrate";
import { relayThroughPostgres } from "./database/relay";
import { hostsForOthers, LOCAL_HOSTS, ownHosts } from "./http/own-hosts";
import { Alarm } from "./jobs/alarm";
import { Limits } from "./limits";
import { createLog, type Log } from "./log";
import { WorkPool } from "./pool";
import { Signals } from "./signals";
import { type Holdings, readHoldings } from "./storage/holdings";

/** Everything that services share. Each service takes it as its first argument. */
export interface Platform {
  readonly config: Config & { readonly secret: string };
  readonly db: Db;
  /** The connections under `db`, for the platform's own use. */
  readonly database: Database;
  readonly clock: Clock;
  readonly log: Log;
  /** Shows the operator text that does not belong in the log, such as mail with no server. */
  print(text: string): void;
  readonly signals: Signals;
  readonly limits: Limits;
  readonly holdings: Holdings;
  readonly pool: WorkPool;
  /** Wakes the job queue. `enqueue` sets it. */
  readonly alarm: Alarm;
  /** The site's address for links: PUBLIC_URL, or else localhost and the port in use. */
  origin(): string;
  /** Every origin that the site answers to. This machine's own browser is always among them. */
  origins(): string[];
  /** For invitations, likeliest first. None if only this machine can connect. */
  originsForOthers(): string[];
  listeningOn(port: number): void;
  /** Adds a step to the shutdown. Steps run last first, while the database is still open. */
  onClose(step: () => unknown): void;
  close(): Promise<void>;
}

export interface Surroundings {
  readonly clock?: Clock;
  readonly logTo?: DestinationStream;
  readonly print?: (text: string) => void;
  /** Threads to use in place of its own. They are left running when it closes. */
  readonly threads?: WorkPool;
}

/** Gives each platform its own lazily made value, such as a cache. */
export function perPlatform<T>(make: (platform: Platform) => T): (platform: Platform) => T {
  const made = new WeakMap<Platform, T>();
  return (platform) => {
    if (!made.has(platform)) made.set(platform, make(platform));
    return made.get(platform) as T;
  };
}

/** Kept in the database, so that every process and every backup has the same one. */
async function generatedSecret(db: Db): Promise<string> {
  const fresh = { name: "secret", value: randomBytes(32).toString("base64url") };
  await db.siteValue.createMany({ data: fresh, skipDuplicates: true });
  return (await db.siteValue.findUniqueOrThrow({ where: { name: fresh.name } })).value;
}

/** Opens and migrates the database, and builds the services around it. */
export async function openPlatform(
  config: Config,
  {
    clock = systemClock,
    logTo,
    print = (text) => process.stderr.write(text),
    threads,
  }: Surroundings = {},
  beforeUpgrade?: (database: Database, now: Date) => Promise<void>,
): Promise<Platform> {
  const log = createLog(config, logTo);
  const database = await openDatabase(config, log);
  const steps: (() => unknown)[] = [() => database.close()];
  const close = async () => {
    for (let step = steps.pop(); step; step = steps.pop()) {
      try {
        await step();
      } catch (err) {
        log.error({ err }, "a shutdown step failed");
      }
    }
  };

  try {
    const age = await ageOf(database.connections);
    if (age === "old") await beforeUpgrade?.(database, clock.now());
    if (age !== "current") await database.reshape(() => migrate(database.connections));
    const signals = new Signals();
    if (config.databaseUrl) {
      signals.relay = await relayThroughPostgres(config.databaseUrl, signals, log);
    }
    const pool = threads ?? new WorkPool(config.workerThreads);
    steps.push(
      () => signals.relay?.close(),
      () => threads ?? pool.close(),
    );
    let port = config.port;
    const local = (host: string) => new URL(`http://${host}:${port}`).origin;
    return {
      config: { ...config, secret: config.secret ?? (await generatedSecret(database.db)) },
      db: database.db,
      database,
      clock,
      log,
      print,
      signals,
      limits: new Limits(database.db, clock),
      holdings: await readHoldings(database.connections),
      pool,
      alarm: new Alarm(clock),
      origin: () => config.publicUrl ?? local("localhost"),
      origins: () =>
        config.publicUrl
          ? [config.publicUrl, ...LOCAL_HOSTS.map(local)]
          : ownHosts(config.host).map(local),
      originsForOthers: () =>
        config.publicUrl ? [config.publicUrl] : hostsForOthers(config.host).map(local),
      listeningOn: (actual) => {
        port = actual;
      },
      onClose: (step) => void steps.push(step),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
