packages:
  - apps/*
  - packages/*
  - bench
  - e2e

# Versions that more than one package uses. Majors are the newest that run on Node 20.
# The root package.json repeats four of them, since npm reads that file and knows no catalog.
# apps/cli/src/versions.test.ts checks that they agree.
catalog:
  "@electric-sql/pglite": 0.6.4
  "@playwright/test": ^1.66.1
  "@trpc/client": ^11.25.2
  "@trpc/server": ^11.25.2
  "@better-auth/passkey": ^1.7.27
  "@types/pg": ^8.15.0
  better-auth: ^1.7.27
  exceljs: ^4.4.0
  next: 16.5.3
  pg: ^8.23.1
  react: 19.3.1
  react-dom: 19.3.1
  zod: ^4.1.0

ignoredBuiltDependencies:
  - "@prisma/engines"
  - "@swc/core"
  - "@parcel/watcher"
  - esbuild
  - prisma
  - sharp
