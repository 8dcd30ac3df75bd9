import { ADVICE } from "../../generated/catalogues.ts";
import type {
  Language,
  ReportChart,
  ReportDocument,
  ReportFilters,
  ReportId,
  ReportSection,
} from "../../generated/schemas.ts";
import { withOrdinalDay } from "../../rules/calendar.ts";
import type { Own } from "../audit/log.ts";
import { countAudits } from "../audit/mocks.ts";
import { say, type Words } from "../core/words.ts";
import { countAtRisk, recommend } from "../security/center-mocks.ts";
import { recentDays, timezoneOf } from "../workspace/settings.ts";
import { readUsage } from "../workspace/usage.ts";

export const TEMPLATES: Record<ReportId, Record<"name" | "title" | "description", Words>> = {
  usage: {
    name: { en: "Usage", fr: "Utilisation" },
    title: { en: "Usage report", fr: "Rapport d’utilisation" },
    description: {
      en: "Active members, answers and tokens, day by day.",
      fr: "Membres actifs, réponses et jetons, jour par jour.",
    },
  },
  quality: {
    name: { en: "Answer quality", fr: "Qualité des réponses" },
    title: { en: "Answer quality report", fr: "Rapport sur la qualité des réponses" },
    description: {
      en: "Ratings, declined questions and answer checks, by agent.",
      fr: "Avis, questions déclinées et vérifications, par agent.",
    },
  },
  security: {
    name: { en: "Security", fr: "Sécurité" },
    title: { en: "Security report", fr: "Rapport de sécurité" },
    description: {
      en: "The score, members at risk and critical actions.",
      fr: "Le score, les membres à risque et les actions critiques.",
    },
  },
};

const FOOTER = {
  en: "Made from sample data. Days are in the time zone {timezone}.",
  fr: "Établi sur des données d’exemple. Les jours sont ceux du fuseau {timezone}.",
};

type Reading = Own & { language: Language };

/** Fewer than the server's, which also has tables by agent. */
function sectionsOf(call: Reading, id: ReportId, period: string[]): ReportSection[] {
  const { language } = call;
  const t = (en: string, fr: string): string => ({ en, fr })[language];
  const figures = (values: Record<string, number | string>): ReportSection["figures"] =>
    Object.entries(values).map(([label, value]) => ({ label, value: value.toLocaleString(language) }));
  const short = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", timeZone: "UTC" });
  const chart = (title: string, ...series: ReportChart["series"]): ReportChart => ({
    title,
    labelHeader: t("Day", "Jour"),
    labels: period.map((day) => withOrdinalDay(short.format(new Date(day)), language)),
    series,
  });

  if (id === "security") {
    const [{ recommendations, scoring }, counts] = [recommend(call), countAudits(call, period)];
    const series = (
      name: string,
      tone: "info" | "warning" | "danger",
      severity: "Info" | "Attention" | "Critical",
    ) => ({ name, tone, values: counts.map((day) => day[severity]) });
    return [
      {
        title: t("Where you stand today", "Votre situation à ce jour"),
        figures: figures({
          [t("Security score", "Score de sécurité")]: `${scoring.score} / 100`,
          [t("No second factor", "Sans second facteur")]: countAtRisk(call, "mfa-unenrolled"),
          [t("Breached passwords", "Mots de passe compromis")]: countAtRisk(call, "breached-passwords"),
          [t("Inactive for 90 days", "Inactifs depuis 90 jours")]: countAtRisk(call, "inactive"),
        }),
        table: {
          columns: [
            { header: t("Recommendation", "Recommandation"), isNumeric: false },
            { header: t("Points to gain", "Points à gagner"), isNumeric: true },
          ],
          rows: recommendations.map(({ type, points }) => [
            say(ADVICE[type], language),
            points > 0 ? `+${points}` : "–",
          ]),
          empty: t("Nothing is left to recommend.", "Il ne reste rien à recommander."),
        },
      },
      {
        title: t("Audit log", "Journal d’audit"),
        charts: [
          chart(
            "Actions",
            series("Info", "info", "Info"),
            series("Attention", "warning", "Attention"),
            series(t("Critical", "Critique"), "danger", "Critical"),
          ),
        ],
      },
    ];
  }

  const { days, totals, holdings } = readUsage(call, period);
  const [answers, failures, active] = [
    t("Answers", "Réponses"),
    t("Failures", "Échecs"),
    t("Active members", "Membres actifs"),
  ];
  const answersChart = chart(
    answers,
    { name: answers, tone: "info", values: days.map((day) => day.answers) },
    { name: failures, tone: "danger", values: days.map((day) => day.failedAnswers) },
  );
  if (id === "quality")
    return [
      {
        title: answers,
        figures: figures({ [answers]: totals.answers, [failures]: totals.failedAnswers }),
        charts: [answersChart],
      },
    ];
  return [
    {
      title: t("Activity", "Activité"),
      figures: figures({
        [active]: totals.activeMembers,
        Conversations: totals.conversations,
        [answers]: totals.answers,
        [t("Tokens", "Jetons")]: totals.inputTokens + totals.outputTokens,
      }),
      charts: [
        answersChart,
        chart(active, { name: active, tone: "info", values: days.map((day) => day.activeMembers) }),
      ],
    },
    {
      title: t("In the workspace today", "Dans l’espace aujourd’hui"),
      figures: figures({
        [t("Members", "Membres")]: holdings.members,
        Agents: holdings.agents,
        Documents: holdings.documents,
      }),
    },
  ];
}

export function composeReport(call: Reading, id: ReportId, { days = 30, until }: ReportFilters): ReportDocument {
  const {
    language,
    caller: { tenant },
  } = call;
  const period = recentDays(call, days, until);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" });
  return {
    language,
    title: TEMPLATES[id].title[language],
    workspace: tenant.name,
    period: withOrdinalDay(dates.formatRange(new Date(period[0] ?? ""), new Date(period.at(-1) ?? "")), language),
    footer: say(FOOTER, language, { timezone: timezoneOf(tenant) }),
    sections: sectionsOf(call, id, period),
  };
}
