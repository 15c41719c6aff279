import { defineText } from "../platform/text";

/** What a count of candidates is taken from. Short of every allowed word, it names its list. */
export type Scope =
  | { readonly of: "allowed" }
  /** `words` is for a list that also allows guesses that are no words of its own. */
  | { readonly of: "answers" | "words"; readonly name: string };

/** Makes a sentence on how many words fit true of its scope. The sentence is given with no stop. */
export const useScopeText = defineText({
  en: (scope: Scope, sentence: string) =>
    scope.of === "allowed"
      ? `${sentence}.`
      : `${sentence}, among the ${scope.of} of “${scope.name}”.`,
  ja: (scope, sentence) =>
    scope.of === "allowed"
      ? `${sentence}。`
      : `「${scope.name}」の${scope.of === "answers" ? "答え" : "ことば"}のうち、${sentence}。`,
});
