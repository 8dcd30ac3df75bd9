/** Gives the calendar day of an instant, as `2026-03-09`, in a time zone or else in the reader's own. */
export function calendarDayIn(timeZone: string | undefined): (instant: Date) => string {
  const format = new Intl.DateTimeFormat("en-US", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
  return (instant) => {
    const parts = Object.fromEntries(format.formatToParts(instant).map(({ type, value }) => [type, value]));
    return `${parts.year?.padStart(4, "0")}-${parts.month}-${parts.day}`;
  };
}

/** Mends a date or a range that `Intl` wrote: French says "1er janvier", and `Intl` has no ordinals. */
export function withOrdinalDay(date: string, locale: string): string {
  return /^fr\b/.test(locale) ? date.replace(/\b1(?=\s\p{L}{3}|\s?–)/gu, "1er") : date;
}
