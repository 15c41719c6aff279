// The Japanese dictionary is EDRDG's, whose licence asks for credit, with a link, beside its words.
import type { LanguageId } from "@itsumoji/core/language";

export const EDRDG_LICENCE = "https://www.edrdg.org/edrdg/licence.html";

export const isFromEdrdg = (language: LanguageId) => language === "ja";
