import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const ENTRIES = ["", "/game", "/solver", "/review", "/compat", "/compat/wordle"];

const fileOf = (entry) =>
  fileURLToPath(new URL(`.${entry}/${entry === "/game" ? "public" : "index"}.ts`, import.meta.url));
const program = ts.createProgram(ENTRIES.map(fileOf), {
  strict: true,
  module: ts.ModuleKind.Preserve,
  lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
});
const checker = program.getTypeChecker();

const exported = ENTRIES.flatMap((entry) =>
  checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(fileOf(entry))))
    .map((symbol) => ({
      name: `@itsumoji/core${entry} ${symbol.name}`,
      symbol: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    })),
).sort((a, b) => (a.name < b.name ? -1 : 1));

const print = (type) =>
  checker.typeToString(
    type,
    undefined,
    ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias,
  );
const members = (type, prefix = "") =>
  checker
    .getPropertiesOfType(type)
    .filter(
      ({ valueDeclaration: declared }) =>
        !(declared && ts.getCombinedModifierFlags(declared) & ts.ModifierFlags.Private),
    )
    .filter(({ name }) => name !== "prototype")
    .map(
      (member) =>
        `${prefix}${member.name}${member.flags & ts.SymbolFlags.Optional ? "?" : ""}: ${print(checker.getTypeOfSymbol(member))}`,
    );

function shapeOf(symbol) {
  const [value, declared] = [
    checker.getTypeOfSymbol(symbol),
    checker.getDeclaredTypeOfSymbol(symbol),
  ];
  if (symbol.flags & ts.SymbolFlags.Class) {
    const constructors = value
      .getConstructSignatures()
      .map((signature) => `new ${checker.signatureToString(signature)}`);
    return [...constructors, ...members(value, "static "), ...members(declared)];
  }
  if (symbol.flags & ts.SymbolFlags.Interface) return members(declared);
  return [print(symbol.flags & ts.SymbolFlags.TypeAlias ? declared : value)];
}

test("an export of the library changes only with an upgrade step in CHANGELOG.md", async () => {
  const lines = exported.flatMap(({ name, symbol }) => [
    name,
    ...shapeOf(symbol).map((line) => `  ${line}`),
  ]);
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("../../../public-api/library.txt");
});

test("every export has JSDoc", () => {
  const bare = exported.filter(
    ({ symbol }) => symbol.getDocumentationComment(checker).length === 0,
  );
  expect(bare.map(({ name }) => name)).toEqual([]);
});
