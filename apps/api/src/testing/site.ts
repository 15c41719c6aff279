import { randomUUID } from "node:crypto";
import { afterAll } from "vitest";
import { contextOf, ensurePlayer } from "../modules/players";
import { dailyBackup } from "../operations/own-backups";
import { type Environment, readConfig } from "../platform/config";
import type { Visit } from "../platform/http/visit";
import { WorkPool } from "../platform/pool";
import { jobs, type Server, startServer } from "../server";
import { type Browser, openBrowser } from "./browser";
import { createTestDatabase, type TestDatabase } from "./database";
import { DEFAULT_NOW } from "./template";

export interface SiteOptions {
  /** Where the clock stands at the start. It moves only when it is told to. */
  readonly now?: string | Date;
  /** Settings, as in `.env.example`. */
  readonly env?: Environment;
}

/** A thread takes seconds to load the source, so the sites of one test process share theirs. */
const threads = new WorkPool(2);

function settableClock(start: string | Date) {
  let time = new Date(start).getTime();
  return {
    now: () => new Date(time),
    set(to: string | Date) {
      time = new Date(to).getTime();
    },
    advance({ days = 0, hours = 0, minutes = 0, seconds = 0 }) {
      time += (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
    },
  };
}

/** Lets a service see and set a browser's cookies without a request. */
function visitBy(browser: Browser): Visit {
  return {
    headers: new Headers({ cookie: browser.cookieHeader() }),
    address: "127.0.0.1",
    cookie(name) {
      const value = browser.cookies.get(name);
      return value && decodeURIComponent(value);
    },
    setCookie: (name, value) => void browser.cookies.set(name, encodeURIComponent(value)),
    clearCookie: (name) => void browser.cookies.delete(name),
    forwardCookie: () => {},
  };
}

async function siteOn(
  database: TestDatabase,
  env: Environment,
  clock: ReturnType<typeof settableClock>,
) {
  const logs: string[] = [];
  const printed: string[] = [];
  const print = (text: string) => void printed.push(text);
  const write = (line: string) => {
    logs.push(line);
    if (process.env.SHOW_LOGS) process.stderr.write(line);
  };
  const settings = { PORT: "0", ...database.env, ...env };
  const start = () =>
    startServer(readConfig(settings), {
      clock,
      logTo: { write },
      print,
      threads,
      repeatJobs: false,
    });
  let server: Server = await start();
  const others: { close(): Promise<void> }[] = [];
  const url = () => `http://localhost:${server.port}`;
  const visitor = (cookies?: Map<string, string>) => openBrowser(url, cookies);

  async function account({
    email = `${randomUUID()}@example.org`,
    name = "Aki",
    password = "correct horse battery",
    browser = visitor(),
  } = {}) {
    // Tests make many accounts from one address, with the clock standing still.
    await server.platform.db.rateLimit.deleteMany({ where: { key: { contains: "sign-up" } } });
    const response = await browser.post("/api/auth/sign-up/email", { email, name, password });
    if (!response.ok) throw new Error(`Sign-up failed: ${await response.text()}`);
    const { id: userId } = await server.platform.db.user.findUniqueOrThrow({ where: { email } });
    const { id: playerId } = await contextOf(server.platform, visitBy(browser)).ensurePlayer();
    return { ...browser, playerId, userId, email, password };
  }

  return {
    get platform() {
      return server.platform;
    },
    get db() {
      return server.platform.db;
    },
    get url() {
      return url();
    },
    settings,
    clock,
    logs,
    printed,
    /** A browser with no cookies, or with those of another. */
    visitor,
    async guest() {
      const browser = visitor();
      const { id } = await ensurePlayer(server.platform, visitBy(browser), null);
      return { ...browser, playerId: id };
    },
    /** Signs up over HTTP. Pass `browser` to sign a guest up. */
    account,
    async admin(options?: Parameters<typeof account>[0]) {
      const admin = await account(options);
      await server.platform.db.user.update({
        where: { id: admin.userId },
        data: { role: "admin" },
      });
      return admin;
    },
    /** Runs each repeating job once, but for the slow backup, and the others that are due. */
    async runJobs() {
      for (const job of jobs)
        if (job.everySeconds && job !== dailyBackup) await job.run(server.platform);
      await server.runner.drain();
    },
    drainJobs: () => server.runner.drain(),
    stop: () => server.close(),
    async restart() {
      await server.close();
      server = await start();
    },
    /** A second server on the same database and clock. Only PostgreSQL allows one. */
    async another() {
      const other = await siteOn({ env: database.env, remove: async () => {} }, env, clock);
      others.push(other);
      return other;
    },
    async close() {
      for (const other of others) await other.close();
      await server.close();
      await database.remove();
    },
  };
}

/** The whole API on a database of its own and a free port. The caller closes it. */
export async function startSite({ now = DEFAULT_NOW, env = {} }: SiteOptions = {}) {
  return siteOn(
    await createTestDatabase(now === DEFAULT_NOW ? "seeded" : "migrated"),
    env,
    settableClock(now),
  );
}

/** One site for a test file: `const site = await testSite()` at its top. */
export async function testSite(options?: SiteOptions) {
  const site = await startSite(options);
  afterAll(() => site.close());
  return site;
}

export type Site = Awaited<ReturnType<typeof startSite>>;
