// A school's term, played over HTTP from a seed, with a tally that knows nothing of the server's.
import { strFromU8, unzipSync } from "fflate";
import type { Platform } from "../platform/platform";
import { type Browser, openBrowser } from "./browser";

export interface School {
  readonly platform: Platform;
  readonly origin: () => string;
  /** Moves the server's clock on. */
  wait(hours: number): void;
}

export interface TermSize {
  readonly classes: number;
  readonly pupils: number;
  readonly weeks: number;
  /** In each week's unit, and so in its homework. */
  readonly words: number;
}

interface Pupil {
  readonly name: string;
  /** Null for one who never comes. */
  device: Browser | null;
  /** Whether the latest try at each word solved it. */
  readonly latest: Map<string, boolean>;
  /** How each word of each round went. */
  readonly rounds: Map<string, boolean[]>;
}

interface Class {
  readonly groupId: string;
  readonly pupils: Pupil[];
  readonly rounds: string[];
}

const KANA = "あいうえおかきくけこさしすせそたちつてと";
const [WRONG, ALSO_WRONG] = ["ぬぬぬぬ", "ねねねね"];
const wordOf = (n: number) =>
  [1, 20, 400, 8000].map((step) => KANA[Math.floor(n / step) % 20]).join("");

/** Numbers from 0 to 1 that depend only on the seed and the key, so on no order of calls. */
function diceOf(seed: number) {
  return (...key: unknown[]) => {
    let hash = seed;
    for (const char of key.join())
      hash = Math.imul(hash ^ char.charCodeAt(0), 0x9e3779b1) ^ (hash >>> 15);
    return (Math.imul(hash ^ (hash >>> 16), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
}

/** The cells of a workbook's first sheet. An empty one is left out. */
function sheetOf(file: Uint8Array): (string | number)[][] {
  const xml = strFromU8(unzipSync(file)["xl/worksheets/sheet1.xml"] ?? new Uint8Array());
  return [...xml.matchAll(/<row .*?<\/row>/g)].map(([row]) =>
    [...row.matchAll(/<v>(.*?)<\/v>|<t [^>]*>(.*?)<\/t>/g)].map(
      ([, number, text]) => text ?? Number(number),
    ),
  );
}

export async function playTerm(school: School, size: TermSize, seed: number) {
  const { platform, wait } = school;
  const dice = diceOf(seed);
  const browser = () => openBrowser(school.origin);
  const teacher = browser();
  const { groups, rounds } = teacher.api;
  const inHours = (hours: number) =>
    new Date(+platform.clock.now() + hours * 3_600_000).toISOString();
  const settings = (n: number) => ({ name: `2-${n + 1}`, timeZone: "UTC" });
  const memberId = async (groupId: string, { name }: Pupil) =>
    (await groups.get.query({ groupId })).members.find((it) => it.nickname === name)?.id ?? "";

  const classes: Class[] = [];
  for (let n = 0; n < size.classes; n++) {
    const made = { ...settings(n), list: "ja", nickname: "Sensei", awaitsWords: true };
    const { groupId } = await groups.create.mutate(made);
    const code = (await groups.get.query({ groupId })).inviteCode ?? "";
    const names = Array.from({ length: size.pupils }, (_, i) => `${n + 1}組${i + 1}番`);
    await groups.setRoster.mutate({ groupId, names });
    const pupils = names.map((name, i) => ({
      name,
      device: i === 1 ? null : browser(),
      latest: new Map(),
      rounds: new Map(),
    }));
    for (const { name, device } of pupils)
      await device?.api.groups.join.mutate({ code, nickname: name });
    classes.push({ groupId, pupils, rounds: [] });
  }

  async function answer(pupil: Pupil, { api }: Browser, gameId: string, word: string, key: string) {
    const isSolved = dice("knows", pupil.name, word, key) < 0.8;
    for (const [i, guess] of (isSolved ? [word] : [WRONG, ALSO_WRONG]).entries()) {
      await api.game.guess.mutate({ gameId, turn: i + 1, word: guess });
    }
    pupil.latest.set(word, isSolved);
    return isSolved;
  }

  async function doRound(pupil: Pupil, roundId: string, words: string[], key: string) {
    const { device } = pupil;
    if (!device) return;
    const results: boolean[] = [];
    const stopsEarly = dice("stops", pupil.name, key) < 0.1;
    for (const word of stopsEarly ? words.slice(0, Math.ceil(words.length / 2)) : words) {
      const { id } = await device.api.rounds.play.mutate({ roundId });
      results.push(await answer(pupil, device, id, word, key));
    }
    pupil.rounds.set(roundId, results);
  }

  /** Some are away, and the teacher reopens it for all of them, or gives the first more time. */
  async function homework({ groupId, pupils, rounds: set }: Class, roundId: string, key: string) {
    set.push(roundId);
    const words = (await rounds.results.query({ roundId })).words.map(
      (it) => it.answer?.word ?? "",
    );
    const absent = pupils.filter(({ name }) => dice("away", name, key) < 0.12);
    const present = pupils.filter((pupil) => !absent.includes(pupil));
    await Promise.all(present.map((pupil) => doRound(pupil, roundId, words, key)));
    return async () => {
      const [first] = absent;
      if (!first) return;
      const isForAll = dice("reopens", pupils[0]?.name, key) < 0.4;
      const whom = isForAll ? undefined : await memberId(groupId, first);
      await rounds.change.mutate({ roundId, closesAt: inHours(12), memberId: whom });
      await Promise.all(
        (isForAll ? absent : [first]).map((it) => doRound(it, roundId, words, key)),
      );
    };
  }

  const usual = { mode: "assigned", prompt: "meaning" } as const;
  for (let week = 0; week < size.weeks; week++) {
    const words = Array.from({ length: size.words }, (_, i) => wordOf(week * size.words + i));
    const file = Buffer.from(
      `word,meaning\n${words.map((it, i) => `${it},thing ${i}`).join("\n")}`,
    );
    const unit = {
      name: `Unit ${week + 1}`,
      language: "ja",
      length: 4,
      maxGuesses: 2,
      anyLetters: true,
    } as const;
    let [list, copyOf] = ["", ""];
    const catchUps = [];
    for (const [n, group] of classes.entries()) {
      const { groupId, pupils } = group;
      if (list) await groups.change.mutate({ groupId, ...settings(n), list });
      else
        ({ list } = await groups.importList.mutate({
          groupId,
          ...unit,
          file: file.toString("base64"),
        }));
      for (const pupil of pupils.filter(
        ({ name, device }) => device && dice("moves", name, week) < 0.1,
      )) {
        const pass = await groups.issuePass.mutate({
          groupId,
          memberId: await memberId(groupId, pupil),
        });
        pupil.device = browser();
        await pupil.device.api.groups.redeemPass.mutate(pass);
      }
      const choice = copyOf ? { copyOf } : { words };
      const { roundId } = await rounds.create.mutate({
        groupId,
        ...usual,
        ...choice,
        closesAt: inHours(48),
      });
      copyOf = roundId;
      catchUps.push(await homework(group, roundId, `unit ${week}`));
    }

    wait(24);
    for (const pupil of classes.flatMap(({ pupils }) => pupils)) {
      if (!pupil.device || dice("daily", pupil.name, week) < 0.5) continue;
      const { id } = await pupil.device.api.game.start.mutate({ list, timeZone: "UTC" });
      const game = await platform.db.game.findUniqueOrThrow({ where: { id } });
      await answer(pupil, pupil.device, id, game.answer, `daily ${week}`);
    }
    wait(48);
    for (const catchUp of catchUps) await catchUp();
    wait(24);
    if (week % 4 === 3 || week === size.weeks - 1) {
      for (const group of classes) {
        const review = { groupId: group.groupId, ...usual, weak: true, count: size.words };
        await homework(group, (await rounds.create.mutate(review)).roundId, `review ${week}`);
      }
    }
    wait(72);
  }

  /** What a class's progress and gradebook should say. */
  function tallyOf({ groupId, pupils, rounds: set }: Class) {
    const named = (word: string, isSolved: boolean) =>
      pupils.filter(({ latest }) => latest.get(word) === isSolved).map(({ name }) => name);
    const words = Array.from({ length: size.weeks * size.words }, (_, n) => wordOf(n)).sort();
    const grades = pupils.map(({ name, rounds: played }) => {
      const solved = set.map((id) => played.get(id)?.filter(Boolean).length);
      const total = solved.reduce<number>((sum, count) => sum + (count ?? 0), 0);
      return [name, ...solved.map((count) => count ?? "Not played"), total];
    });
    return {
      groupId,
      words: words.map((word) => ({ word, solved: named(word, true), missed: named(word, false) })),
      grades,
    };
  }

  return {
    tallies: classes.map(tallyOf),
    async progress(groupId: string) {
      const { words } = await groups.progress.query({ groupId });
      return words.sort((a, b) => (a.word < b.word ? -1 : 1));
    },
    async gradebook(groupId: string) {
      const response = await teacher.fetch(`/api/groups/${groupId}/gradebook.xlsx`);
      return sheetOf(new Uint8Array(await response.arrayBuffer())).slice(1);
    },
  };
}
