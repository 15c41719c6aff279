import type { Call } from "./context";
import type { Platform } from "./platform";

/** Makes a procedure's body of work on what its input names, for the callers whom `open` lets in. */
export const opening =
  <Named, Opened>(
    open: (platform: Platform, caller: Named & { playerId: string | null }) => Promise<Opened>,
  ) =>
  <Input, Output>(work: (platform: Platform, opened: Opened, input: Input) => Promise<Output>) =>
  async ({ ctx, input }: Call<NoInfer<Input> & Named>) => {
    // The caller's id comes last, so that no input can name another player.
    const caller = { ...input, playerId: await ctx.findPlayerId() };
    return work(ctx.platform, await open(ctx.platform, caller), input);
  };
