import type { Day } from "@itsumoji/core/calendar";

interface DailyEvent {
  readonly title: string;
  readonly link: string;
  readonly firstDay: Day;
  readonly hour: number;
  readonly now: Date;
}

const escaped = (text: string) => text.replace(/[\\;,]/g, "\\$&").replace(/\r?\n/g, "\\n");

/** A line holds 75 bytes, and goes on after a break and a space. A character takes four at most. */
const folded = (line: string) =>
  line.match(/^[ -~]*$/.test(line) ? /.{1,74}/g : /.{1,18}/gu)?.join("\r\n ");

/** An iCalendar event that rings every day. Its time names no zone, so it follows the device's. */
export function calendarFile({ title, link, firstDay, hour, now }: DailyEvent): string {
  const { hostname, pathname } = new URL(link);
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Itsumoji//Reminder//EN",
    "BEGIN:VEVENT",
    `UID:reminder${pathname.replaceAll("/", "-")}@${hostname}`,
    `DTSTAMP:${now.toISOString().replace(/[-:]|\.\d+/g, "")}`,
    `DTSTART:${firstDay.replaceAll("-", "")}T${String(hour).padStart(2, "0")}0000`,
    "DURATION:PT5M",
    "RRULE:FREQ=DAILY",
    "TRANSP:TRANSPARENT",
    `SUMMARY:${escaped(title)}`,
    `DESCRIPTION:${escaped(link)}`,
    `URL:${link}`,
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    `DESCRIPTION:${escaped(title)}`,
    "TRIGGER:PT0S",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${folded(line)}\r\n`).join("");
}
