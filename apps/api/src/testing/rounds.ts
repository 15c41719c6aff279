import { groupOf } from "./groups";
import type { Site } from "./site";

type Player = Awaited<ReturnType<Site["guest"]>>;

/** In the shape of an Anki deck's export. */
const DECK = `expression,reading,meaning,tags
踏む,ふむ,"to step on, to tread on",Lesson_1
盗む,ぬすむ,to steal,Lesson_1
大抵,たいてい,"generally, usually",Lesson_2
ガソリン,ガソリン,"gasoline, petrol",Lesson_2
宿題,しゅくだい,homework,Lesson_10
寿司,すし,sushi,Lesson_10
`;

export const DECK_WORDS = ["ふむ", "ぬすむ", "たいてい", "がそりん", "しゅくだい", "すし"];

/** Makes the group's list one of any length, in which any letters may be guessed. */
export const importDeck = (teacher: Player, groupId: string, text = DECK) =>
  teacher.api.groups.importList.mutate({
    groupId,
    name: "Deck",
    language: "ja",
    length: "any",
    anyLetters: true,
    file: Buffer.from(text).toString("base64"),
  });

/** A teacher and their pupils, with `DECK_WORDS` as the list. */
export async function classOf(site: Site, nicknames: string[] = []) {
  const teacher = await site.guest();
  const { groupId, code } = await groupOf(site, teacher, "ja");
  const { list } = await importDeck(teacher, groupId);
  async function join(nickname: string, pupil?: Player) {
    const joining = pupil ?? (await site.guest());
    await joining.api.groups.join.mutate({ code, nickname });
    return joining;
  }
  const pupils: Player[] = [];
  for (const nickname of nicknames) pupils.push(await join(nickname));
  return { teacher, groupId, list, pupils, join };
}

/** Opens the player's current word, misses so many times, and then guesses `answer` if it is given. */
export async function answerRound(
  { api }: Pick<Player, "api">,
  roundId: string,
  misses: number,
  answer?: string,
) {
  const opened = await api.rounds.play.mutate({ roundId });
  const words = [...Array(misses).fill("ん".repeat(opened.length)), ...(answer ? [answer] : [])];
  let board: Omit<typeof opened, "prompt" | "position" | "closesAt"> = opened;
  for (const word of words) {
    board = await api.game.guess.mutate({ gameId: board.id, turn: board.rows.length + 1, word });
  }
  return board;
}

/** A one-time code for the member of this name. */
export async function passFor({ api }: Pick<Player, "api">, groupId: string, nickname: string) {
  const { members } = await api.groups.get.query({ groupId });
  const memberId = members.find((member) => member.nickname === nickname)?.id ?? "";
  return api.groups.issuePass.mutate({ groupId, memberId });
}
