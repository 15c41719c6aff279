"use client";

import { useQuery } from "@tanstack/react-query";
import { ChartLine, Lightbulb } from "lucide-react";
import { useState } from "react";
import type { GameView } from "../../platform/game-view";
import { defineText } from "../../platform/text";
import { Button, IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useFrameLater } from "../../ui/frames";
import { Pending } from "../../ui/states";

/**
 * Loads a dialog's code. Unlike a lazy component, it can fail without taking the game with it, and
 * is not held back by Suspense. The solver itself loads only once a dialog is open.
 */
function useCode<T>(name: string, load: () => Promise<T>, enabled: boolean) {
  const { data, error, refetch } = useQuery({
    queryKey: ["code", name],
    queryFn: load,
    enabled,
    staleTime: "static",
    structuralSharing: false,
  });
  return { code: data, standIn: <Pending error={error} retry={refetch} /> };
}

const useText = defineText({
  en: { help: "Get help", review: "Review" },
  ja: { help: "お助け", review: "振り返り" },
});

export function HelpButton({ game }: { game: GameView }) {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  const { code, standIn } = useCode("help", () => import("./help"), isOpen);
  return (
    <>
      <IconButton icon={Lightbulb} label={text.help} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={text.help} onClose={() => setOpen(false)}>
          {code ? <code.Help game={game} /> : standIn}
        </Dialog>
      )}
    </>
  );
}

export function ReviewButton({ game, primary }: { game: GameView; primary?: boolean }) {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  const { code, standIn } = useCode("review", () => import("./review"), true);
  // Opening a modal restyles the whole page, which is enough work for one frame.
  const isReady = useFrameLater(isOpen);
  return (
    <>
      <Button variant={primary ? "primary" : undefined} onClick={() => setOpen(true)}>
        <ChartLine aria-hidden />
        {text.review}
      </Button>
      {isOpen && (
        <Dialog wide title={text.review} onClose={() => setOpen(false)}>
          <div className="min-h-[85dvh]">
            {isReady && (code ? <code.Review game={game} /> : standIn)}
          </div>
        </Dialog>
      )}
    </>
  );
}
