import { z } from "zod";

/** A count that fits an integer column, with room for one more. */
export const counter = z
  .int()
  .min(0)
  .max(2 ** 31 - 2);
