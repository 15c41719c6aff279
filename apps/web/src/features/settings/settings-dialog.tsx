"use client";

import { LOCALE_NAMES } from "@itsumoji/core/site";
import type { ReactNode } from "react";
import { changeSettings, useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { Dialog } from "../../ui/dialog";
import { Choice, Switch } from "../../ui/fields";

const useText = defineText({
  en: {
    title: "Settings",
    language: "Interface language",
    theme: "Theme",
    themes: { system: "Auto", light: "Light", dark: "Dark", contrast: "High contrast" },
    keyboard: "Kana keyboard",
    keyboards: { gojuon: "Kana table", flick: "Flick" },
    hard: ["Hard mode", "Every letter that you have found must be used again."],
    hints: ["Kana hints", "Turn them off to play Classic, with three marks only."],
    rememberHints: [
      "Remember the hints",
      "The row shows what is known of each place, and keys that the hints rule out are struck through.",
    ],
    romaji: ["Show romaji", "Under the tiles, on the keys and beside words."],
    katakana: ["Katakana tiles", "Show every tile and key in katakana, not only loanwords."],
    imeStyle: ["“nn” is always ん", "As in an IME: “rennai” gives れんあい."],
    fixed: "Hard mode and hints are fixed at a game’s first guess.",
  },
  ja: {
    title: "設定",
    language: "表示する言語",
    theme: "配色",
    themes: { system: "自動", light: "ライト", dark: "ダーク", contrast: "高コントラスト" },
    keyboard: "かなキーボード",
    keyboards: { gojuon: "五十音", flick: "フリック" },
    hard: ["ハードモード", "見つけた文字を、次の回答から必ず使うルールです。"],
    hints: ["かなヒント", "オフにすると、3色だけのクラシックになります。"],
    rememberHints: [
      "ヒントをメモする",
      "わかったことを入力中の行に表示し、ヒントから外れたキーに斜線を引きます。",
    ],
    romaji: ["ローマ字を表示", "マスやキー、ことばに添えます。"],
    katakana: ["カタカナで表示", "外来語だけでなく、すべてのマスとキーをカタカナにします。"],
    imeStyle: ["「nn」はいつも「ん」", "ローマ字入力で「rennai」が「れんあい」になります。"],
    fixed: "ハードモードとかなヒントは、回答を始めたゲームでは切り替えられません。",
  },
});

const LOCALE_LABELS = {
  ja: <span lang="ja">{LOCALE_NAMES.ja}</span>,
  en: <span lang="en">{LOCALE_NAMES.en}</span>,
};

/** @param props.children Settings of other features, which the app provides. */
export function SettingsDialog({ onClose, children }: { onClose(): void; children?: ReactNode }) {
  const text = useText();
  const settings = useSettings();
  const toggle = (
    name: "hard" | "hints" | "rememberHints" | "romaji" | "katakana" | "imeStyle",
  ) => (
    <Switch
      label={text[name][0] ?? ""}
      help={text[name][1]}
      checked={settings[name]}
      onChange={(checked) => changeSettings({ [name]: checked })}
    />
  );
  return (
    <Dialog title={text.title} onClose={onClose}>
      <Choice
        label={text.language}
        value={settings.locale}
        options={LOCALE_LABELS}
        onChange={(locale) => changeSettings({ locale })}
      />
      <Choice
        label={text.theme}
        value={settings.theme}
        options={text.themes}
        onChange={(theme) => changeSettings({ theme })}
      />
      {toggle("hard")}
      {toggle("hints")}
      <p className="-mt-2 text-soft text-xs">{text.fixed}</p>
      {toggle("rememberHints")}
      <Choice
        label={text.keyboard}
        value={settings.keyboard}
        options={text.keyboards}
        onChange={(keyboard) => changeSettings({ keyboard })}
      />
      {toggle("romaji")}
      {toggle("katakana")}
      {toggle("imeStyle")}
      {children}
    </Dialog>
  );
}
