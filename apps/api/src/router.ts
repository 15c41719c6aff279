import { accountRouter } from "./modules/accounts/router";
import { challengesRouter } from "./modules/challenges/router";
import { coachRouter } from "./modules/coach/router";
import { feedbackRouter } from "./modules/feedback/router";
import { groupsRouter } from "./modules/groups/router";
import { curatedListsRouter } from "./modules/lists/admin-router";
import { classWordsRouter } from "./modules/lists/draft/router";
import { wordsRouter } from "./modules/lists/look-up/router";
import { listsRouter } from "./modules/lists/router";
import { moderationRouter, reportsRouter } from "./modules/moderation/router";
import { gameRouter } from "./modules/play/router";
import { playerRouter } from "./modules/players/router";
import { remindersRouter } from "./modules/reminders/router";
import { roundsRouter } from "./modules/rounds/router";
import { siteRouter } from "./modules/site/router";
import { statsRouter } from "./modules/stats/router";
import { adminRouter } from "./modules/studio/router";
import { wordbookRouter } from "./modules/wordbook/router";
import { operationsRouter } from "./operations/router";
import { mergeRouters, router } from "./platform/trpc";

export const appRouter = router({
  game: gameRouter,
  lists: listsRouter,
  stats: statsRouter,
  player: playerRouter,
  account: accountRouter,
  admin: mergeRouters(adminRouter, curatedListsRouter, moderationRouter, operationsRouter),
  reports: reportsRouter,
  feedback: feedbackRouter,
  coach: coachRouter,
  words: wordsRouter,
  wordbook: wordbookRouter,
  groups: groupsRouter,
  classWords: classWordsRouter,
  rounds: roundsRouter,
  challenges: challengesRouter,
  reminders: remindersRouter,
  site: siteRouter,
});

export type AppRouter = typeof appRouter;
