"use client";

import { ChartLine, Lightbulb } from "lucide-react";
import dynamic from "next/dynamic";
import { useState } from "react";
import type { GameView } from "../../platform/game-view";
import { defineText } from "../../platform/text";
import { Button, IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Loading } from "../../ui/states";

// The solver, and all that talks to it, loads only once one of these is pressed.
const Help = dynamic(() => import("./help").then((it) => it.Help), { loading: Loading });
const Review = dynamic(() => import("./review").then((it) => it.Review), { loading: Loading });

const useText = defineText({
  en: { help: "Get help", review: "Review" },
  ja: { help: "お助け", review: "振り返り" },
});

export function HelpButton({ game }: { game: GameView }) {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Lightbulb} label={text.help} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={text.help} onClose={() => setOpen(false)}>
          <Help game={game} />
        </Dialog>
      )}
    </>
  );
}

export function ReviewButton({ game }: { game: GameView }) {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <ChartLine aria-hidden />
        {text.review}
      </Button>
      {isOpen && (
        <Dialog wide title={text.review} onClose={() => setOpen(false)}>
          <Review game={game} />
        </Dialog>
      )}
    </>
  );
}
