import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { testSite } from "../../testing";
import { ownTextsOf } from "./pages";
import { DESCRIBED_IN, PRIVACY } from "./privacy";

const folder = mkdtempSync(join(tmpdir(), "itsumoji-pages-"));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "terms.ja.md"), "\ufeff## 本校の規約");
writeFileSync(join(folder, "about.en.md"), "Our school’s game");
const site = await testSite({
  env: { PAGES_DIR: folder, OPERATOR_NAME: "A school", OPERATOR_CONTACT: "office@example.org" },
});
const read = (page, locale) => site.visitor().api.site.page.query({ page, locale });

test("an operator's text stands for both languages, and the credits stay", async () => {
  expect(await read("terms", "en")).toEqual({
    locale: "ja",
    markdown: "## 本校の規約",
    operator: { name: "A school", contact: "office@example.org" },
  });
  expect((await read("about", "en")).markdown).toMatch(/^Our school’s game\n\n.*EDICT/s);
});

test("the manual's guide is a page in the reader's language, and links only to pages", async () => {
  const [en, ja] = [await read("playing", "en"), await read("playing", "ja")];
  expect([en.locale, ja.locale]).toEqual(["en", "ja"]);
  expect(ja.markdown).toContain("ことば");
  expect(en.markdown + ja.markdown).not.toMatch(/^# |\.md[)#]/m);
});

test("a missing folder or a misnamed file is refused by name", async () => {
  const load = (pagesDir) => ownTextsOf({ config: { pagesDir } });
  await expect(load(join(folder, "none"))).rejects.toThrow("PAGES_DIR must be a folder");
  writeFileSync(join(folder, "privacy.md"), "Ours");
  await expect(load(folder)).rejects.toThrow("holds privacy.md");
});

test("the privacy page names only the services that the site uses", async () => {
  for (const locale of ["en", "ja"]) {
    const { markdown } = await read("privacy", locale);
    expect(markdown).toMatch(/180/);
    expect(markdown).not.toMatch(
      /If you sign in with|でログインすると、この|GitHub|mail service|メールサービス|undefined/,
    );
  }
});

test("the privacy page says that addresses are printed only where no mail is sent", () => {
  for (const [locale, printed] of [
    ["en", "in the server’s output"],
    ["ja", "サーバーの画面に出力"],
  ]) {
    expect(PRIVACY[locale]({})).toContain(printed);
    expect(PRIVACY[locale]({ mail: {} })).not.toContain(printed);
  }
});

test("no table that the privacy page leaves out refers to a person", async () => {
  const referring = await site.db.$queryRaw`
    SELECT DISTINCT relname::text AS name FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
    WHERE confrelid IN ('"Player"'::regclass, '"User"'::regclass)`;
  expect(referring.length).toBeGreaterThan(10);
  expect(referring.filter(({ name }) => DESCRIBED_IN[name] === "nothing personal")).toEqual([]);
});

test("expired sessions and links are deleted, as the privacy page says", async () => {
  const [gone, here] = [await site.account(), await site.account()];
  for (const { email } of [gone, here]) {
    await site.visitor().post("/api/auth/request-password-reset", { email });
  }
  const data = { expiresAt: new Date(Date.now() - 1000) };
  await site.db.session.updateMany({ where: { userId: gone.userId }, data });
  await site.db.verification.updateMany({ where: { value: gone.userId }, data });
  await site.runJobs();
  expect(await site.db.session.findMany()).toMatchObject([{ userId: here.userId }]);
  expect(await site.db.verification.findMany()).toMatchObject([{ value: here.userId }]);
});
