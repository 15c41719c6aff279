import { findBuiltInList } from "@itsumoji/core/site";
import type { ReactNode } from "react";
import { previewMetadata } from "../../site-metadata";

export async function generateMetadata({ params }: { params: Promise<{ list: string }> }) {
  const list = findBuiltInList((await params).list);
  if (!list) return {};
  return previewMetadata(
    { language: list.language },
    { en: { title: list.names.en }, ja: { title: list.names.ja } },
  );
}

export default function ListLayout({ children }: { children: ReactNode }) {
  return children;
}
