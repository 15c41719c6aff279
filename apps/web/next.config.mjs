/** @type {import("next").NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  // The metadata needs no waiting, so every client gets it in the head.
  htmlLimitedBots: /./,
  images: { unoptimized: true },
  // `pnpm typecheck` checks the types; a player's first start need not wait for that.
  typescript: { ignoreBuildErrors: true },
};
