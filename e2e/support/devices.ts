export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

// A zone where it is about noon, so that no run crosses midnight. Workers inherit the choice.
const hoursBehind = new Date().getUTCHours() - 12;
process.env.E2E_ZONE ??= `Etc/GMT${hoursBehind < 0 ? "" : "+"}${hoursBehind}`;
export const TIME_ZONE = process.env.E2E_ZONE;
