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
    /** The columns that hold conditions. Those of a run include "factors.<name>". */
    planConditions: string[];
    runConditions: string[];
    /** By run id. */
    factors: Record<string, Record<string, string>>;
    factorKinds: Record<string, { label: BothLanguages; unit?: string }>;
    /** Each setup's name, by its id. */
    setups: Record<string, BothLanguages>;
    /** By "<run_id>/<case_id>", for the cases that have any. */
    marks: Record<string, { doubts?: Record<string, string[]>; corrected?: string[]; atLeast?: string[] }>;
    largestSame: number;
    minDegrees: number;
  };
  /** history.js: by setup id, what is drawn first, and each cell's measurements from the oldest on. */
  mkHistory?: Record<string, { cell: string; metric?: string; tracks: HistoryPoint[][] }>;
  /** A run's partners.js: what a case's page says of other cases, by case id. */
  mkPartners?: Record<string, import("./partners.js").Partners>;
  mkEarlierTtfts?: Record<string, number>;
  /** The overlay.js of the case that was loaded last. */
  mkOverlay?: Overlay;
}

type Value = string | number | null;

interface BothLanguages {
  zh: string;
  en: string;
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

/** One line of catalog.csv by column, with what generator/internal/analysis concluded about the case and its run. */
type CaseRecord = Record<string, Value> & {
  run_id: string;
  case_id: string;
  ref: string;
  setup: string;
  /** The status and the role in one word. */
  kind: string;
  /** What the cases of a pair share, or null for a case that pairs with none. */
  cell: string | null;
  /** By metric, the largest |ln(ratio)| that noise explains when this case is judged. */
  bands: Record<string, number> | null;
  /** Whether the active bandwidth equals the effective one. */
  one_bandwidth: boolean;
  /** The run that has most of this run's previous cases, or "". */
  previous_run: string;
  /** By metric, the noise of all cells, as estimated without this run. */
  noise: Record<string, Noise>;
  /** Whether finalize refuses the run, and the ids of the cases that failed in it. */
  refused: boolean;
  failures: string[] | null;
  /** What the run would have to record for its cases to count as repeats. */
  repeats_lack: string[];
};

/** An ECharts option, or any part of one, as JSON gives it. */
// biome-ignore lint/suspicious/noExplicitAny: options are open-ended JSON
type ChartOption = Record<string, any>;

type Chart = ReturnType<typeof echarts.init>;
