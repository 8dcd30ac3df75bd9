import type { WorkspaceFormats } from "@parloir/api-client";
import { calendarDayIn, withOrdinalDay } from "@parloir/api-client/rules";
import { createContext, useContext, useMemo } from "react";
import { useTranslation } from "react-i18next";

export interface Format {
  locale: string;
  /** The workspace's. Undefined for the browser's own. */
  timeZone: string | undefined;
  number(value: number): string;
  /** From 0 to 1. */
  percent(value: number): string;
  /** In whole units. In the workspace's currency, unless another is given. */
  money(amount: number, currency?: string): string;
  bytes(value: number): string;
  /** In the largest unit that it fills, rounded down. */
  duration(seconds: number): string;
  date(value: string | Date): string;
  /** A calendar day, given as `2026-03-09`, without its year. */
  day(value: string): string;
  /** With its year. */
  month(value: string | Date): string;
  time(value: string | Date): string;
  dateTime(value: string | Date): string;
  list(items: readonly string[]): string;
}

const SIZE_UNITS = ["byte", "kilobyte", "megabyte", "gigabyte"];
const TIME_UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

const HOUR_CYCLES = { "24h": "h23", "12h": "h12" } as const;

export const FormatsContext = createContext<WorkspaceFormats | undefined>(undefined);

export function createFormat(locale: string, formats: Partial<WorkspaceFormats> = {}): Format {
  const { dateFormat, timeFormat } = formats;
  const timeZone = knownZone(formats.timezone);
  const clock = { timeZone, timeStyle: "short", hourCycle: timeFormat ? HOUR_CYCLES[timeFormat] : undefined } as const;
  const time = (value: string | Date): string => new Date(value).toLocaleTimeString(locale, clock);
  const inWords = (value: string | Date, options: Intl.DateTimeFormatOptions): string =>
    withOrdinalDay(new Date(value).toLocaleString(locale, options), locale);
  let dayOf: ((instant: Date) => string) | undefined;

  function date(value: string | Date): string {
    if (!dateFormat) return inWords(value, { dateStyle: "medium", timeZone });
    dayOf ??= calendarDayIn(timeZone);
    return fill(dateFormat, dayOf(new Date(value)));
  }

  return {
    locale,
    timeZone,
    money(amount, currency = formats.currency ?? undefined) {
      return amount.toLocaleString(locale, currency ? { style: "currency", currency } : { minimumFractionDigits: 2 });
    },
    number: (value) => value.toLocaleString(locale),
    percent: (value) => value.toLocaleString(locale, { style: "percent" }),
    bytes(value) {
      // Powers of 1024, in which upload limits are round numbers.
      const power = Math.min(Math.floor(Math.log2(Math.max(value, 1)) / 10), SIZE_UNITS.length - 1);
      return (value / 1024 ** power).toLocaleString(locale, {
        style: "unit",
        unit: SIZE_UNITS[power],
        unitDisplay: power === 0 ? "long" : "short",
        maximumFractionDigits: 1,
      });
    },
    duration(seconds) {
      const [unit, length] = TIME_UNITS.find(([, length]) => seconds >= length) ?? ["second", 1];
      return Math.floor(seconds / length).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
    },
    date,
    day: (value) =>
      dateFormat
        ? fill(dateFormat.replace(/YYYY-|.YYYY/, ""), value)
        : inWords(value, { day: "numeric", month: "short", timeZone: "UTC" }),
    month: (value) => new Date(value).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone }),
    time,
    dateTime: (value) =>
      dateFormat ? `${date(value)} ${time(value)}` : inWords(value, { dateStyle: "medium", ...clock }),
    list: (items) => new Intl.ListFormat(locale).format(items),
  };
}

function fill(pattern: string, calendarDay: string): string {
  const [year = "", month = "", day = ""] = calendarDay.slice(0, 10).split("-");
  return pattern.replace("YYYY", year).replace("MM", month).replace("DD", day);
}

// A browser that is older than a zone would throw at every date.
function knownZone(timeZone: string | null | undefined): string | undefined {
  try {
    return timeZone ? new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Formats in the member's language, with the browser's region when it names one for that language. The workspace's
 * time zone and formats win over both, unless another zone is given.
 */
export function useFormat(timezone?: string): Format {
  const { language } = useTranslation().i18n;
  const formats = useContext(FormatsContext);
  return useMemo(() => {
    const regional = globalThis.navigator?.languages?.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag));
    return createFormat(regional ?? language, timezone ? { ...formats, timezone } : formats);
  }, [language, formats, timezone]);
}
