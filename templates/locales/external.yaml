# The timeline's line for the tokens that vLLM found in the external store.
series.external_hit_tps: {en: "External prefix hits", zh: "外部前缀命中 tokens"}
chart.time.external_hits: {en: "external prefix hits (Mooncake)", zh: "外部前缀命中（Mooncake）"}
