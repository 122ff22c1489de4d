// The files here are joined, in the order of their names, into one function. So they share one scope,
// and none may use another's constants before `ready`. These are the globals that other scripts set.

interface Window {
  /** assets/words.<language>.js: text by key, and the translation of the charts' English. */
  mkWords: { text: Record<string, string>; phrases: Record<string, string> };
  /** charts.js: ECharts options by chart id. */
  mkCharts?: Record<string, ChartOption>;
}

/** An ECharts option, or any part of one, as JSON gives it. */
// biome-ignore lint/suspicious/noExplicitAny: options are open-ended JSON
type ChartOption = Record<string, any>;

type Chart = ReturnType<typeof echarts.init>;
