/** @type {import("next").NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // `pnpm typecheck` checks the types; a player's first start need not wait for that.
  typescript: { ignoreBuildErrors: true },
};
