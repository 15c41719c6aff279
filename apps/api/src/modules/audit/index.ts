export { type Actor, type AuditDetail, audit, type Curator, curate } from "./audit";
export { auditLog } from "./audit-log";
