import { expect, onTestFinished, test, vi } from "vitest";
import { onPostgres, testSite } from "./testing";
import { play } from "./testing/lists";
import { hasPgBouncer, startPgBouncer } from "./testing/pgbouncer";
import { runSql } from "./testing/postgres";

const site = onPostgres && hasPgBouncer() && (await testSite());

test.runIf(site)(
  "behind PgBouncer a site starts, plays, keeps UTC and hears other processes",
  async () => {
    const direct = site.settings.DATABASE_URL;
    await runSql(
      direct,
      `ALTER DATABASE ${new URL(direct).pathname.slice(1)} SET timezone = 'Asia/Tokyo'`,
    );
    const other = await site.another();
    const pooler = await startPgBouncer(direct);
    onTestFinished(pooler.stop);
    site.settings.DATABASE_URL = pooler.url;
    // Twice, so that the second start gets connections on which statements were prepared.
    for (const word of ["aahed", "aalii"]) {
      await site.restart();
      expect((await play(await site.guest(), "en", [word])).rows).toHaveLength(1);
    }
    expect(await site.db.$queryRaw`SELECT current_setting('timezone') AS zone`).toEqual([
      { zone: "UTC" },
    ]);

    const heard = vi.fn();
    site.platform.signals.subscribe("greeting", heard);
    other.platform.signals.publish("greeting");
    await vi.waitUntil(() => heard.mock.calls.length > 0, 20_000);
  },
);
