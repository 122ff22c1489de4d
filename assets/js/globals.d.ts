// What the pages' data scripts set, and the types that several modules share.

interface Window {
  /** assets/words.<language>.js: text by key. */
  mkWords: { text: Record<string, string> };
  /** charts.js: ECharts options by chart id, whose words and colours chart-text.js fills in. */
  mkCharts?: Record<string, ChartOption>;
  /** catalog.js: the values of catalog.csv. A run's row is its id and then its runColumns. */
  mkCatalog: {
    columns: string[];
    caseColumns: string[];
    runColumns: string[];
    cases: Value[][];
    runs: Value[][];
    sizes: Record<string, string>;
    metrics: Metric[];
    /** The metrics that a comparison of two runs shows. */
    paired: Metric[];
    conditions: { id: string; ofPlan: boolean }[];
  };
}

type Value = string | number | null;

interface Metric {
  id: string;
  unit: string;
  /** 1 where higher is better, -1 where lower is, else 0. */
  better: number;
}

/** One line of catalog.csv by column, with a few values derived from it. */
type CaseRecord = Record<string, Value> & { run_id: string; case_id: string; ref: string; kind: string };

/** An ECharts option, or any part of one, as JSON gives it. */
// biome-ignore lint/suspicious/noExplicitAny: options are open-ended JSON
type ChartOption = Record<string, any>;

type Chart = ReturnType<typeof echarts.init>;
