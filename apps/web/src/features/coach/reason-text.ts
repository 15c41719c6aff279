import type { ReviewedTurn } from "@itsumoji/core/review";
import { defineText, formatChance, grouped, plural } from "../../platform/text";

const whole = (words: number) => Math.max(1, Math.round(words));
const hundredths = (figure: number) => figure.toFixed(2);

/** One plain sentence on a guess. "Best" is said only of what is proved, and "only" within its scope. */
export const useReasonText = defineText({
  en: (
    { reason, choice: word, proved, row, before }: ReviewedTurn,
    scoped: (sentence: string) => string,
  ): string => {
    const [choice, guess] = [word.toUpperCase(), row.word.toUpperCase()];
    switch (reason.kind) {
      case "as-good":
        if (before.length === 1) return scoped("You found the only word left");
        return proved
          ? "A best guess: no other word does better here."
          : "No other word would have told you more.";
      case "best-familiar":
        return proved
          ? "No familiar word does better here."
          : "No familiar word would have told you more.";
      case "only-word":
        return scoped(`${choice} was the only word left`);
      case "unlisted":
        return `${guess} fitted every clue, so it counts as a fair try, though it isn’t among this list’s answers.`;
      case "likelier":
        return `${choice} was likelier to be the answer: ${formatChance(reason.choice)}, against ${formatChance(reason.guess)}.`;
      case "last-turn":
        return `On the last turn only a possible answer such as ${choice} could win, and ${guess} was not one.`;
      case "nothing-new":
        return `${guess} could not tell the remaining words apart, and ${choice} could.`;
      case "safer":
        return `After ${guess}, the risk of running out of guesses is ${formatChance(reason.guess)}; after ${choice}, ${reason.choice ? `it is lower, at ${formatChance(reason.choice)}` : "there is none"}.`;
      case "could-win":
        return `${choice} splits the words into as many groups, and could have won at once.`;
      case "fewer-left":
        return whole(reason.choice) === whole(reason.guess)
          ? `${choice} tends to leave slightly fewer words.`
          : `${guess} tends to leave about ${plural(whole(reason.guess), "word")}, and ${choice} about ${grouped(whole(reason.choice))}.`;
      case "more-groups":
        return `${choice} splits the words into ${reason.choice} groups, and ${guess} into ${reason.guess}.`;
      case "easier-finish":
        return `${choice} leaves words that are easier to tell apart: ${hundredths(reason.choice)} guesses to finish on average, against ${hundredths(reason.guess)}.`;
      case "more-even":
        return `${choice} splits the words more evenly, so it tells you more on average.`;
    }
  },
  ja: ({ reason, choice: word, proved, row, before }, scoped) => {
    const [choice, guess] = [`「${word.toUpperCase()}」`, `「${row.word.toUpperCase()}」`];
    switch (reason.kind) {
      case "as-good":
        if (before.length === 1) return scoped("最後に残った1語を見事に当てました");
        return proved
          ? "最善の一手です。これを上回ることばはありません。"
          : "これより多くの手がかりが得られることばはありません。";
      case "best-familiar":
        return proved
          ? "なじみのあることばに、これを上回るものはありません。"
          : "なじみのあることばでは、これ以上の手がかりは得られません。";
      case "only-word":
        return scoped(`残っていたのは${choice}だけでした`);
      case "unlisted":
        return `${guess}はこのリストの答えには入っていませんが、手がかりにはすべて合っているため、候補の1つとして採点しています。`;
      case "likelier":
        return `答えである確率は、${guess}が${formatChance(reason.guess)}、${choice}が${formatChance(reason.choice)}でした。`;
      case "last-turn":
        return `最後の1回は${choice}のような候補から選ぶ必要がありました。${guess}は答えになりえないことばです。`;
      case "nothing-new":
        return `${guess}では候補を絞れませんが、${choice}なら絞れました。`;
      case "safer":
        return `${guess}だと回数内に解けない確率が${formatChance(reason.guess)}ありますが、${choice}なら${reason.choice ? `${formatChance(reason.choice)}に下がります` : "必ず解けます"}。`;
      case "could-win":
        return `${choice}なら候補を同じだけ細かく分けられるうえ、その場で当たる可能性もありました。`;
      case "fewer-left":
        return whole(reason.choice) === whole(reason.guess)
          ? `${choice}のほうが、残る候補が少しだけ少なくなります。`
          : `残る候補は、${guess}だと約${grouped(whole(reason.guess))}語、${choice}なら約${grouped(whole(reason.choice))}語です。`;
      case "more-groups":
        return `候補を${guess}は${reason.guess}通りに、${choice}は${reason.choice}通りに分けられます。`;
      case "easier-finish":
        return `${choice}なら見分けやすい候補が残り、正解までの平均が${hundredths(reason.guess)}回から${hundredths(reason.choice)}回に減ります。`;
      case "more-even":
        return `${choice}のほうが候補を均等に分けるので、平均して多くの手がかりが得られます。`;
    }
  },
});
