import type { AuditSeverity, ReportSection } from "@parloir/api-client";
import { withOrdinalDay } from "@parloir/api-client/rules";
import { and, count, desc, gte, inArray, lt } from "drizzle-orm";
import { presentAudit, severityOf } from "../../../identity/audit/audit-rows.ts";
import { recommend } from "../../../identity/security-center/recommendations.ts";
import { readSecurityState } from "../../../identity/security-center/security-state.ts";
import { domainEvents, IS_AUDITED } from "../../../platform/events/tables.ts";
import { ADVICE } from "./advice.ts";
import type { Occasion, Template } from "./template.ts";

const LATEST = 15;

const T = {
  standing: { en: "Where you stand today", fr: "Votre situation à ce jour" },
  score: { en: "Security score", fr: "Score de sécurité" },
  unenrolled: { en: "No second factor", fr: "Sans second facteur" },
  breached: { en: "Breached passwords", fr: "Mots de passe compromis" },
  inactive: { en: "Inactive for 90 days", fr: "Inactifs depuis 90 jours" },
  among: { en: "Members who can sign in: {count}.", fr: "Membres pouvant se connecter : {count}." },
  advice: { en: "Recommendation", fr: "Recommandation" },
  points: { en: "Points to gain", fr: "Points à gagner" },
  nothingLeft: { en: "Nothing is left to recommend.", fr: "Il ne reste rien à recommander." },
  log: { en: "Audit log", fr: "Journal d’audit" },
  actions: { en: "Actions", fr: "Actions" },
  Info: { en: "Info", fr: "Info" },
  Attention: { en: "Attention", fr: "Attention" },
  Critical: { en: "Critical", fr: "Critique" },
  latest: { en: "The latest critical actions", fr: "Les dernières actions critiques" },
  action: { en: "Action", fr: "Action" },
  who: { en: "Who", fr: "Auteur" },
  when: { en: "When", fr: "Date" },
  noCritical: { en: "There was none in this period.", fr: "Il n’y en a eu aucune sur cette période." },
};

export const SECURITY: Template = {
  name: { en: "Security", fr: "Sécurité" },
  title: { en: "Security report", fr: "Rapport de sécurité" },
  description: {
    en: "The score, members at risk and critical actions.",
    fr: "Le score, les membres à risque et les actions critiques.",
  },
  parts: [
    { isOpenTo: (reader) => reader.may("fe.secure.read.securityPolicy"), read: readStanding },
    { isOpenTo: (reader) => reader.may("fe.secure.read.audits"), read: readLog },
  ],
};

async function readStanding({ platform, reader, words }: Occasion): Promise<ReportSection[]> {
  const state = await platform.database.withSystem("own account", (tx) => readSecurityState(tx, reader.tenantId));
  const { recommendations, scoring } = recommend(state);
  const rows = recommendations.map(({ type, points }) => [words.say(ADVICE[type]), points > 0 ? `+${points}` : "–"]);
  return [
    {
      title: words.say(T.standing),
      note: words.say(T.among, { count: words.value(state.members) }),
      figures: words.figures(
        [T.score, `${scoring.score} / 100`],
        [T.unenrolled, state.atRisk["mfa-unenrolled"]],
        [T.breached, state.atRisk["breached-passwords"]],
        [T.inactive, state.atRisk.inactive],
      ),
      table: words.table({ text: [T.advice], numeric: [T.points] }, rows, T.nothingLeft),
    },
  ];
}

async function readLog({ platform: { database, events }, reader, period, words }: Occasion): Promise<ReportSection[]> {
  const { id, type, createdAt } = domainEvents;
  const at = period.indexOf(createdAt);
  const isInPeriod = and(IS_AUDITED, gte(createdAt, period.start), lt(createdAt, period.end));
  const critical = [...events.actions.keys()].filter((action) => severityOf(events, action) === "Critical");
  const [counts, latest] = await database.withTenantInBackground(reader.tenantId, (tx) =>
    Promise.all([
      tx.select({ at, type, count: count() }).from(domainEvents).where(isInPeriod).groupBy(at, type),
      tx
        .select()
        .from(domainEvents)
        .where(and(isInPeriod, inArray(type, critical)))
        .orderBy(desc(createdAt), desc(id))
        .limit(LATEST),
    ]),
  );
  const days = period.days.map((day) => ({ day, Info: 0, Attention: 0, Critical: 0 }));
  for (const each of counts) {
    const day = days[each.at];
    if (day) day[severityOf(events, each.type)] += each.count;
  }
  const total = (severity: AuditSeverity): number => days.reduce((sum, day) => sum + day[severity], 0);
  const times = new Intl.DateTimeFormat(words.language, {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone: period.timezone,
  });
  const rows = latest.map((row) => {
    const { description, user, email, impersonator } = presentAudit(events, words.language, row);
    return [
      description,
      `${user || email || "Parloir"}${impersonator && ` (${impersonator})`}`,
      withOrdinalDay(times.format(row.createdAt), words.language),
    ];
  });
  return [
    {
      title: words.say(T.log),
      figures: words.figures(
        [T.Info, total("Info")],
        [T.Attention, total("Attention")],
        [T.Critical, total("Critical")],
      ),
      charts: [
        words.chart(
          T.actions,
          days,
          [T.Info, "info", (day) => day.Info],
          [T.Attention, "warning", (day) => day.Attention],
          [T.Critical, "danger", (day) => day.Critical],
        ),
      ],
    },
    { title: words.say(T.latest), table: words.table({ text: [T.action, T.who, T.when] }, rows, T.noCritical) },
  ];
}
