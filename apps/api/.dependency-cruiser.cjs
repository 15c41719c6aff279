// Cycles between folders are looked for apart from the other rules, as tests may import any module.
const MODULE = "^apps/api/src/modules/[^/]+$";

module.exports = {
  forbidden: [
    {
      name: "modules-form-no-cycle",
      comment: "No module depends on one that depends on it.",
      severity: "error",
      scope: "folder",
      from: { path: MODULE },
      to: { circular: true },
    },
  ],
  options: {
    includeOnly: "^apps/api/src/modules/[^/]+/",
    exclude: "\\.test\\.ts$",
    tsPreCompilationDeps: true,
  },
};
