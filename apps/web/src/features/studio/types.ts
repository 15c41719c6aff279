import type { Outputs } from "../../platform/api";

export type Admin = Outputs["admin"];
export type StudioList = Admin["lists"]["all"][number];
