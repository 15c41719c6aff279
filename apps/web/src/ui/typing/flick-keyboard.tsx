"use client";

import { KANA_ROWS, kanaForms } from "@itsumoji/core/language";
import { type PointerEvent, useRef, useState } from "react";
import { useMarkText } from "../board/mark-text";
import { useScript } from "../board/script";
import { BackspaceKey, EnterKey, Key, type KeyboardProps, lookOf, Pips, useKeyText } from "./key";

/** Each key's kana, in the order of `DIRECTIONS`, as on a Japanese phone. */
const FLICKS = [...KANA_ROWS.slice(0, -1), "わをんー "];
const DIRECTIONS = ["tap", "left", "up", "right", "down"];
const LEAST_FLICK_PX = 16;

function direction(dx: number, dy: number): number {
  if (Math.hypot(dx, dy) < LEAST_FLICK_PX) return 0;
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? 1 : 3;
  return dy < 0 ? 2 : 4;
}

function FlickKey({
  kanas,
  draft,
  known,
  places,
}: { kanas: string } & Omit<KeyboardProps, "onSubmit">) {
  const marks = useMarkText();
  const script = useScript();
  const look = (kana: string) => lookOf(kana, { known, places });
  const origin = useRef({ x: 0, y: 0 });
  const [aimed, setAimed] = useState<string>();
  const aim = (event: PointerEvent) =>
    kanas.charAt(direction(event.clientX - origin.current.x, event.clientY - origin.current.y));
  const letters = [...kanas.replaceAll(" ", "")];
  return (
    <Key
      name={kanas.charAt(0)}
      className={aimed ? "flick-key z-10" : "flick-key"}
      lang="ja"
      mark={letters.every((kana) => look(kana) === "absent") ? "absent" : undefined}
      aria-label={letters.map((kana) => marks.tile(kana, look(kana))).join("; ")}
      onPointerDown={(event) => {
        origin.current = { x: event.clientX, y: event.clientY };
        event.currentTarget.setPointerCapture(event.pointerId);
        setAimed(aim(event));
      }}
      onPointerMove={(event) => aimed && setAimed(aim(event))}
      onPointerCancel={() => setAimed(undefined)}
      onPointerUp={(event) => {
        if (aimed) draft.type(aim(event));
        setAimed(undefined);
      }}
      // A screen reader's press has no pointer.
      onClick={(event) => event.detail === 0 && draft.type(kanas.charAt(0))}
    >
      {letters.map((kana) => (
        <span
          key={kana}
          data-letter={script(kana)}
          data-look={look(kana)}
          style={{ gridArea: DIRECTIONS[kanas.indexOf(kana)] }}
        />
      ))}
      <Pips letters={letters.flatMap((kana) => kanaForms(kana).slice(1))} known={known} />
      {aimed?.trim() && (
        <span className="absolute -top-12 z-10 grid size-11 place-items-center rounded-lg bg-ink text-2xl text-paper">
          {script(aimed)}
        </span>
      )}
    </Key>
  );
}

export function FlickKeyboard({ draft, known, places, onSubmit }: KeyboardProps) {
  const text = useKeyText();
  const keys = FLICKS.map((kanas) => (
    <FlickKey key={kanas} kanas={kanas} draft={draft} known={known} places={places} />
  ));
  const nextForm = (letter: string) => {
    const forms = kanaForms(letter);
    return forms[(forms.indexOf(letter) + 1) % forms.length];
  };
  return (
    <div className="keys grid-cols-4 grid-rows-4">
      <BackspaceKey draft={draft} className="col-start-4 row-span-2 row-start-1" />
      <EnterKey onSubmit={onSubmit} className="col-start-4 row-span-2 row-start-3" />
      {keys.slice(0, -1)}
      <Key
        name="゛"
        className="action"
        aria-label={text.cycle}
        onPress={() => draft.changeLast(nextForm)}
      >
        <span lang="ja" aria-hidden>
          ゛゜小
        </span>
      </Key>
      {keys.at(-1)}
      <Key name="ー" mark={lookOf("ー", { known, places })} onPress={() => draft.type("ー")} />
    </div>
  );
}
