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
    conditions: Condition[];
    /** By run id. */
    factors: Record<string, Record<string, string>>;
    /** By "<run_id>/<case_id>", for the cases that have any. */
    marks: Record<string, { doubts?: Record<string, string[]>; corrected?: string[] }>;
    /** generator/internal/site/script_data.go describes these. */
    noise: {
      minDegrees: number;
      falseAlarms: number;
      minBand: number;
      required: string[];
      without: Record<string, Record<string, Noise>>;
    };
  };
  /** history.js: each cell on each network, with its measurements from the oldest on. */
  mkHistory?: { key: string; points: HistoryPoint[] }[];
  /** The overlay.js of the case that was loaded last. */
  mkOverlay?: Overlay;
}

type Value = string | number | null;

interface Condition {
  id: string;
  /** Whether the cases of one run may differ in it. */
  ofPlan: boolean;
}

interface Noise {
  sd: number;
  degrees: number;
}

interface HistoryPoint {
  ref: string;
  differences?: { condition: string; a: string | null; b: string | null }[];
  verdicts?: Record<string, string>;
}

/** generator/internal/site/overlay.go describes these. */
interface Overlay {
  start: number;
  step: number;
  received?: (number | null)[];
  getting?: (number | null)[];
  ttft?: number[];
  get?: number[];
}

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
