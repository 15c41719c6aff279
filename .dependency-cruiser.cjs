const TESTS = "\\.test\\.ts$|/testing/";
const MODULES = "^apps/api/src/modules/";
const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

module.exports = {
  forbidden: [
    rule(
      "core-stands-alone",
      "Core imports no workspace package.",
      { path: "^packages/core/" },
      { path: "^(apps|packages/words)/" },
    ),
    rule(
      "core-has-no-io",
      "Core runs in browsers too.",
      { path: "^packages/core/src/", pathNot: TESTS },
      { dependencyTypes: ["core"], dependencyTypesNot: ["type-only"] },
    ),
    rule(
      "words-needs-only-core",
      "Words imports only core.",
      { path: "^packages/words/" },
      { path: "^apps/" },
    ),
    rule(
      "api-is-below-the-apps",
      "The API imports core and words.",
      { path: "^apps/api/" },
      { path: "^apps/(web|cli)/" },
    ),
    rule(
      "routers-call-services",
      "Only services touch Prisma.",
      { path: "^apps/api/src/modules/.*router\\.ts$" },
      { path: "^apps/api/src/generated/|@prisma/", dependencyTypesNot: ["type-only"] },
    ),
    rule(
      "platform-knows-no-module",
      "The server passes modules to the platform.",
      { path: "^apps/api/src/platform/", pathNot: TESTS },
      { path: "^apps/api/src/(modules|operations)/" },
    ),
    rule(
      "modules-meet-at-their-index",
      "A module's index.ts is all that other modules see of it.",
      { path: `${MODULES}([^/]+)/`, pathNot: TESTS },
      { path: MODULES, pathNot: [`${MODULES}$1/`, `${MODULES}[^/]+/index\\.ts$`] },
    ),
    rule(
      "operations-use-the-index",
      "Operations see of a module what other modules do.",
      { path: "^apps/api/src/operations/", pathNot: TESTS },
      { path: MODULES, pathNot: "/index\\.ts$" },
    ),
    rule(
      "web-has-no-server-code",
      "The web app has core, and the API's types.",
      { path: "^apps/web/" },
      { path: "^(apps/(api|cli)|packages/words)/", dependencyTypesNot: ["type-only"] },
    ),
    rule(
      "features-stand-apart",
      "Features meet only in app/.",
      { path: "^apps/web/src/features/([^/]+)/" },
      { path: "^apps/web/src/(app|features)/", pathNot: "^apps/web/src/features/$1/" },
    ),
    rule(
      "ui-is-below-features",
      "Shared parts know no feature.",
      { path: "^apps/web/src/(ui|platform|workers)/" },
      { path: "^apps/web/src/(app|features)/" },
    ),
    rule(
      "cli-uses-the-operator-entry",
      "The command reaches the API through operator.ts.",
      { path: "^apps/cli/", pathNot: TESTS },
      { path: "^apps/(api|web)/", pathNot: "^apps/api/src/operator\\.ts$" },
    ),
    rule(
      "no-cycles",
      "Files do not load each other.",
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } },
    ),
    rule(
      "no-cycles-of-types",
      "On the server, files do not need each other's types either.",
      { path: "^apps/api/" },
      { circular: true },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules|/generated/" },
    exclude: { path: "^(apps|packages)/[^/]+/(dist|\\.next|data|public|assembly)/" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default"],
    },
  },
};
