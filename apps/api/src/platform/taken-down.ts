import { fold } from "@itsumoji/core/language";
import { readInviteCode } from "@itsumoji/core/site";
import type { Platform } from "./platform";
import { refuse } from "./refusal";

/** The inputs, in any procedure, that hold text for others to see. */
const SHOWN = ["nickname", "name", "clue", "names"];
const LONGEST = 500;

/** What is left when case, width, script, spaces and punctuation are set aside. */
const keyOf = (text: string) =>
  fold(text.slice(0, LONGEST)).replace(/[\s\p{P}\p{C}\p{Default_Ignorable_Code_Point}]/gu, "");

const isText = (value: unknown) => typeof value === "string";

/** Refuses a text that an admin took down from this player, or from the group that it is for. */
export async function refuseIfTakenDown(
  { db }: Platform,
  authorId: string,
  procedure: string,
  raw: unknown,
) {
  const input = (raw ?? {}) as Record<string, unknown>;
  const typed = SHOWN.flatMap((field) => input[field])
    .filter(isText)
    .slice(0, LONGEST);
  if (typed.length === 0 || procedure.startsWith("admin.")) return;
  const invited =
    isText(input.code) &&
    (await db.group.findUnique({
      where: { inviteCode: readInviteCode(input.code.slice(0, LONGEST)) },
    }));
  const groupId = invited ? invited.id : [input.groupId].find(isText);
  const takedowns = await db.report.findMany({
    where: {
      outcome: "takenDown",
      // A challenge has two texts, of which one may be an innocent name.
      subject: { notIn: procedure.startsWith("challenges.") ? ["word"] : ["word", "challenge"] },
      OR: [{ authorId }, ...(groupId ? [{ barredIn: groupId }] : [])],
    },
    select: { texts: true },
  });
  const barred = new Set(takedowns.flatMap(({ texts }) => texts.map(keyOf)));
  const text = typed.find((it) => barred.has(keyOf(it)));
  if (text) refuse("BAD_REQUEST", "taken-down", { text });
}
