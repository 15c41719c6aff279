export {
  type Actor,
  type AuditAction,
  type AuditDetail,
  audit,
  type Curator,
  curate,
} from "./audit";
export { auditLog } from "./audit-log";
