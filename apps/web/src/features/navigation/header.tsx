"use client";

import { ChartNoAxesColumn, CircleHelp, Menu, Settings } from "lucide-react";
import { type ComponentType, useState } from "react";
import { defineText } from "../../platform/text";
import { IconButton, Link } from "../../ui/button";
import { lazyPart } from "../../ui/lazy";
import { useProductName } from "../../ui/page";
import { useCurrentList } from "./use-current-list";

const MenuDialog = lazyPart(async () => (await import("./menu-dialog")).MenuDialog);
const RulesDialog = lazyPart(async () => (await import("./rules-dialog")).RulesDialog);

const useText = defineText({
  en: { rules: "How to play", stats: "Stats", settings: "Settings", menu: "Menu" },
  ja: { rules: "遊び方", stats: "成績", settings: "設定", menu: "メニュー" },
});

export function Header({ SettingsDialog }: { SettingsDialog: ComponentType<{ onClose(): void }> }) {
  const text = useText();
  const list = useCurrentList();
  const [open, setOpen] = useState<"rules" | "settings" | "menu">();
  const close = () => setOpen(undefined);
  return (
    <header className="h-(--header-height) border-b print:hidden">
      {/* In pixels, so that large text cannot push a button off the screen. */}
      <div className="mx-auto flex h-full max-w-6xl items-center pr-1 pl-2.5 [--spacing:4px] sm:px-4">
        <Link
          href="/"
          className="mr-auto flex items-center gap-2 font-bold font-serif text-[18px] tracking-wide"
        >
          <span
            lang="ja"
            aria-hidden
            className="grid size-7 -rotate-3 place-items-center rounded-md bg-accent text-on-accent leading-none tracking-normal before:content-['五']"
          />
          {useProductName()}
        </Link>
        <IconButton icon={CircleHelp} label={text.rules} onClick={() => setOpen("rules")} />
        <Link
          href={`/stats?list=${list}`}
          className="icon-button"
          aria-label={text.stats}
          title={text.stats}
        >
          <ChartNoAxesColumn aria-hidden />
        </Link>
        <IconButton icon={Settings} label={text.settings} onClick={() => setOpen("settings")} />
        <IconButton icon={Menu} label={text.menu} onClick={() => setOpen("menu")} />
      </div>
      {open === "rules" && <RulesDialog onClose={close} />}
      {open === "settings" && <SettingsDialog onClose={close} />}
      {open === "menu" && <MenuDialog onClose={close} />}
    </header>
  );
}
