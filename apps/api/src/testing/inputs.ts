import fc from "fast-check";
import { z } from "zod";

type Schema = z.core.JSONSchema.JSONSchema;
/** Values that a field of this name may really have, so that a call gets past its first lookup. */
export type Likely = Record<string, readonly unknown[]>;

const ODD_TEXT = [
  ...[
    "",
    " ",
    "'; --",
    "%_\\",
    "<b>&",
    "__proto__",
    "constructor",
    "a\0b",
    "\ud800",
    "😀",
    "\u202eab",
    "İßﬃ",
    "a\nb",
  ],
  ...[
    "0000-01-01",
    "9999-12-31",
    "2030-02-30",
    "0000-01",
    "9999-12",
    "0000-01-01T00:00:00Z",
    "9999-12-31T23:59:59-23:59",
    "+09:00",
  ],
  "あ".repeat(60),
  "x".repeat(50_000),
];
const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  0.5,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 53 - 1,
  1e308,
  [],
  {},
  { not: "" },
  ...ODD_TEXT,
];

function fitting(schema: Schema, likely: Likely, name = ""): fc.Arbitrary<unknown> {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((choice) => fitting(choice, likely, name)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if ("const" in schema) return fc.constant(schema.const);
  switch (schema.type) {
    case "object": {
      const fields = Object.entries(schema.properties ?? {});
      return fc.record(
        Object.fromEntries(
          fields.map(([key, field]) => [key, fitting(field as Schema, likely, key)]),
        ),
        { requiredKeys: schema.required ?? [], noNullPrototype: true },
      );
    }
    case "array":
      return fc.array(fitting(schema.items as Schema, likely, name), {
        minLength: schema.minItems ?? 0,
        maxLength: 3,
      });
    case "boolean":
      return fc.boolean();
    case "integer":
    case "number": {
      const least = Math.max(schema.minimum ?? 0, 0);
      return fc.constantFrom(least, least + 1, least + 2, schema.maximum ?? least);
    }
    case "string":
      if (schema.format === "uuid") return fc.uuid({ version: 4 });
      return fc.constantFrom(...(likely[name] ?? ["some text"]));
    default:
      return fc.constant(null);
  }
}

/** Inputs that the procedure's schema accepts. */
export function validInputs(
  input: z.ZodType | undefined,
  likely: Likely,
  count: number,
): unknown[] {
  if (!input) return [undefined];
  const schema = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  const valid = fc
    .sample(fitting(schema, likely), count * 30)
    .filter((one) => input.safeParse(one).success);
  return [...new Map(valid.map((one) => [JSON.stringify(one), one])).values()].slice(0, count);
}

/** Every way to replace one part of a value, or all of it, with an odd one. */
function* spoilings(value: unknown): Generator<unknown> {
  yield* ODD_VALUES;
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    for (const odd of spoilings(inner)) yield Object.assign(structuredClone(value), { [key]: odd });
  }
}

/** Inputs with something wrong. Most are ones that slip past the schema, since those go deepest. */
export function wrongInputs(
  input: z.ZodType | undefined,
  likely: Likely,
  count: number,
): unknown[] {
  const all = validInputs(input, likely, 4).flatMap((valid) => [...spoilings(valid)]);
  const some = (from: unknown[], most: number) => {
    const size = Math.min(most, from.length);
    return fc.sample(fc.shuffledSubarray(from, { minLength: size, maxLength: size }), 1)[0] ?? [];
  };
  const slips = (one: unknown) => input?.safeParse(one).success ?? false;
  return [
    ...some(all.filter(slips), count),
    ...some(
      all.filter((one) => !slips(one)),
      2,
    ),
  ];
}
