"use client";

import { QrCode as QrIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { encode } from "uqr";
import { canBeShared, sharedLink } from "../platform/shared-link";
import { defineText } from "../platform/text";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { TextField } from "./fields";
import { ShareButton } from "./share-button";
import { Notice } from "./states";

const useText = defineText({
  en: {
    link: "Link",
    share: "Share link",
    show: "QR code",
    qr: "QR code of the link",
    local:
      "This address works only on this computer. To invite other devices, stop the server and start it with:",
  },
  ja: {
    link: "リンク",
    share: "リンクを送る",
    show: "QRコード",
    qr: "リンクのQRコード",
    local:
      "このURLは、このパソコンでしか開けません。ほかの端末から参加してもらうには、サーバーをいったん止めて、次のコマンドで起動し直してください。",
  },
});

/** Black on white in every theme, with the quiet zone that the standard asks for. */
export function QrCode({ url }: { url: string }) {
  const { size, data } = encode(url, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      role="img"
      aria-label={useText().qr}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto w-full max-w-[66dvh] rounded-lg"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

/** A code in fours, as it is read out. */
export const groupedCode = (code: string) => code.replace(/(.{4})(?=.)/g, "$1-");

export function LocalAddressNotice() {
  const text = useText();
  return (
    !canBeShared() && (
      <Notice>
        {text.local} <code className="whitespace-nowrap">npm run classroom</code>
      </Notice>
    )
  );
}

interface InvitationProps {
  path: string;
  /** Heads the QR code, and the message that is shared. */
  title: string;
  /** Under the QR code, for those with no camera. */
  caption?: ReactNode;
}

/** A link to this site, to send or to show as a QR code large enough to project. */
export function Invitation({ path, title, caption }: InvitationProps) {
  const text = useText();
  const [isShown, setShown] = useState(false);
  const url = sharedLink(path);
  return (
    <div className="flex flex-col gap-3">
      <TextField label={text.link} readOnly value={url} onFocus={({ target }) => target.select()} />
      <div className="grid grid-cols-2 gap-2">
        <ShareButton text={() => `${title}\n${url}`}>{text.share}</ShareButton>
        <Button onClick={() => setShown(true)}>
          <QrIcon aria-hidden />
          {text.show}
        </Button>
      </div>
      <LocalAddressNotice />
      {isShown && (
        <div className="contents sm:*:max-w-[max(42rem,80dvh)]">
          <Dialog title={title} onClose={() => setShown(false)}>
            <QrCode url={url} />
            {caption}
          </Dialog>
        </div>
      )}
    </div>
  );
}
