import type { Browser } from "./browser";
import type { Site } from "./site";

type Admin = Browser["api"]["admin"];
type NewList = Parameters<Admin["lists"]["create"]["mutate"]>[0];
type Query = Omit<Parameters<Admin["draft"]["words"]["query"]>[0], "list">;

export const base64 = (text: string | Buffer) => Buffer.from(text).toString("base64");

/** What tests of the studio do most, done as this admin. */
export function curating({ db }: Pick<Site, "db">, { api: { admin } }: Browser) {
  async function draftOf(file: string | Buffer, about: Partial<NewList> = {}) {
    // The clock stands still, so no window of a rate limit ever ends.
    await db.rateLimit.deleteMany();
    const usual = { name: "Lesson", language: "en", length: 5, visibility: "link" } as const;
    const { id: list } = await admin.lists.create.mutate({ ...usual, ...about });
    await admin.import.commit.mutate({ list, file: base64(file) });
    return list;
  }

  async function publish(list: string, note = "") {
    const { version, revision } = await admin.versions.review.query({ list });
    return admin.versions.publish.mutate({ list, version, revision, note });
  }

  async function publishedOf(answers: readonly string[], about?: Partial<NewList>) {
    const list = await draftOf(answers.join("\n"), about);
    await publish(list);
    return list;
  }

  const entries = async (list: string, query: Query = {}) =>
    (await admin.draft.words.query({ list, ...query })).rows.map(({ entry }) => entry);

  return { draftOf, publish, publishedOf, entries };
}
