interface Window {
  /** Set by loader.js: the address of a run's or a case's page in an exported file. */
  mkOfflinePageUrl?: (ref: string) => string;
}
