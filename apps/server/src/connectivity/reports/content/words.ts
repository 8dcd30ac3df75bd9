import type { Language, ReportChart, ReportFigure, ReportTable } from "@parloir/api-client";
import { withOrdinalDay } from "@parloir/api-client/rules";
import { type Localised, localise, type TextParams } from "../../../platform/localised.ts";

type Series<Day> = [name: Localised, tone: ReportChart["series"][number]["tone"], value: (day: Day) => number];

const DAY: Localised = { en: "Day", fr: "Jour" };

/** Puts figures into one language. */
export class Words {
  private readonly numbers: Intl.NumberFormat;

  constructor(readonly language: Language) {
    this.numbers = new Intl.NumberFormat(language);
  }

  say(text: Localised, params?: TextParams): string {
    return localise(text, this.language, params);
  }

  /** A dash when there is nothing to take a share of. */
  share(part: number, whole: number): string {
    return whole === 0 ? "–" : (part / whole).toLocaleString(this.language, { style: "percent" });
  }

  value(value: number | string): string {
    return typeof value === "number" ? this.numbers.format(value) : value;
  }

  figures(...figures: [label: Localised, value: number | string][]): ReportFigure[] {
    return figures.map(([label, value]) => ({ label: this.say(label), value: this.value(value) }));
  }

  chart<Day extends { day: string }>(title: Localised, days: Day[], ...series: Series<Day>[]): ReportChart {
    const short = new Intl.DateTimeFormat(this.language, { day: "numeric", month: "short", timeZone: "UTC" });
    return {
      title: this.say(title),
      labelHeader: this.say(DAY),
      labels: days.map(({ day }) => withOrdinalDay(short.format(new Date(day)), this.language)),
      series: series.map(([name, tone, value]) => ({ name: this.say(name), tone, values: days.map(value) })),
    };
  }

  table(
    headers: { text: Localised[]; numeric?: Localised[] },
    rows: (number | string)[][],
    empty: Localised,
  ): ReportTable {
    const { text, numeric = [] } = headers;
    return {
      columns: [...text, ...numeric].map((header, at) => ({ header: this.say(header), isNumeric: at >= text.length })),
      rows: rows.map((row) => row.map((cell) => this.value(cell))),
      empty: this.say(empty),
    };
  }
}
