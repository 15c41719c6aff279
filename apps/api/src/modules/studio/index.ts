export { type Grant, grantAdmin } from "./admins";
