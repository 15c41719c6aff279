import { expect, test } from "vitest";
import { createProgram } from "./program";

function describeCommand(command, parents = []) {
  const path = [...parents, command.name()];
  const args = command.registeredArguments.map((arg) => {
    const name = arg.name() + (arg.variadic ? "..." : "");
    return arg.required ? `<${name}>` : `[${name}]`;
  });
  const options = command.options.map(({ flags, argChoices }) =>
    `  ${flags} ${argChoices?.join("|") ?? ""}`.trimEnd(),
  );
  return [
    [...path, ...args].join(" "),
    ...options,
    ...command.commands.flatMap((inner) => describeCommand(inner, path)),
  ];
}

test("a command or flag changes only with an upgrade step in CHANGELOG.md", async () => {
  const lines = describeCommand(createProgram());
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("../../../public-api/command.txt");
});
