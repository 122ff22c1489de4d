package finding

// TTFTBelowTransfer is raised where the requests' transfers cannot fit into their TTFTs.
var TTFTBelowTransfer = define("ttft_below_transfer", wording{
	en:     "The mean TTFT is {ttft} s, but the same requests spent {transfer} s on average in their GETs, which come before the first token.",
	zh:     "平均 TTFT 为 {ttft} 秒，而同一批请求的 GET 平均耗时 {transfer} 秒；GET 应在首个 token 之前完成。",
	remedy: "Check the TTFT's unit, and that the summary and the trace come from the same attempt. " + correctTheValue,
})
