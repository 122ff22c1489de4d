package finding

// ExpectedMatchDiffers is about a correction that contradicts the plan.
var ExpectedMatchDiffers = define("expected_match_differs", wording{
	en:     "After the correction, the nominal prefix gives {nominal} matched tokens, but the plan expects {planned}. The plan's figure is used.",
	zh:     "更正后，名义前缀对应匹配 {nominal} tokens，而计划预期为 {planned}。此处采用计划的数值。",
	remedy: "Add expected_matched_tokens to the same correct: entry in mkcatalog.yaml: {nominal}, or {planned} if the plan is right."})
