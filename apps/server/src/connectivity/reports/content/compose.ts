import type { ReportDocument, ReportFilters, ReportId } from "@parloir/api-client";
import { calendarDayIn, withOrdinalDay } from "@parloir/api-client/rules";
import { formatsOf } from "../../../identity/account-settings/formats.ts";
import { addDays, daysUntil } from "../../../identity/account-settings/recent-days.ts";
import { only, type Transaction } from "../../../platform/database/database.ts";
import { tenants } from "../../../platform/database/tables.ts";
import type { Platform } from "../../../platform/platform.ts";
import { READ_REPORTS, type Reader } from "../reader.ts";
import { QUALITY } from "./quality.ts";
import { SECURITY } from "./security.ts";
import type { Template } from "./template.ts";
import { USAGE } from "./usage.ts";
import { Words } from "./words.ts";

export const TEMPLATES: Record<ReportId, Template> = { usage: USAGE, quality: QUALITY, security: SECURITY };

const FOOTER = {
  en: "Made by Parloir on {date} for {name}. Days are in the time zone {timezone}.",
  fr: "Établi par Parloir le {date} pour {name}. Les jours sont ceux du fuseau {timezone}.",
};

export function canRead(reader: Reader | undefined, id: ReportId): reader is Reader {
  return reader?.may(READ_REPORTS) === true && TEMPLATES[id].parts.some((part) => part.isOpenTo(reader));
}

export async function timezoneOf(tx: Transaction, tenantId: string): Promise<string> {
  return (await formatsOf(tx, tenantId)).timezone ?? "UTC";
}

/** The report as this reader may see it. */
export async function composeReport(
  platform: Platform,
  reader: Reader,
  id: ReportId,
  { days = 30, until }: ReportFilters,
): Promise<ReportDocument> {
  const { title, isInUtc, parts } = TEMPLATES[id];
  const [workspaceZone, tenant] = await platform.database.withTenant(reader.tenantId, (tx) =>
    Promise.all([timezoneOf(tx, reader.tenantId), tx.select({ name: tenants.name }).from(tenants)]),
  );
  const timezone = isInUtc ? "UTC" : workspaceZone;
  const today = calendarDayIn(timezone)(new Date());
  const lastDay = until && until < today ? until : today;
  const words = new Words(reader.language);
  const occasion = { platform, reader, period: daysUntil(timezone, days, lastDay), words };

  const sections = [];
  for (const part of parts) if (part.isOpenTo(reader)) sections.push(...(await part.read(occasion)));
  const dates = new Intl.DateTimeFormat(reader.language, { dateStyle: "long", timeZone: "UTC" });
  return {
    language: reader.language,
    title: words.say(title),
    workspace: only(tenant).name,
    period: withOrdinalDay(dates.formatRange(new Date(addDays(lastDay, 1 - days)), new Date(lastDay)), reader.language),
    footer: words.say(FOOTER, {
      date: withOrdinalDay(dates.format(new Date(today)), reader.language),
      name: reader.name || reader.email,
      timezone,
    }),
    // A single bar says no more than its figure.
    sections: days > 1 ? sections : sections.map(({ charts, ...section }) => section),
  };
}
