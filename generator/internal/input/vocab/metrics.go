package vocab

import "mkcatalog/generator/internal/catalog"

var metricPhrases = map[catalog.MetricID][]string{
	catalog.NominalHitPct:      {"nominal ?hit ?prefix", "~prefix ?target", "~plan|target hit ?prefix"},
	catalog.MatchedTokensMin:   {"match|hit token min ?prefix ?cache ?first ?lookup", "~match min ?prefix ?cache ?first ?lookup"},
	catalog.MatchedTokensMax:   {"match|hit token max ?prefix ?cache ?first ?lookup", "~match max ?prefix ?cache ?first ?lookup"},
	catalog.ActualHitPctMin:    {"~hit|match min ?prefix ?cache"},
	catalog.ActualHitPctMax:    {"~hit|match max ?prefix ?cache"},
	catalog.PayloadBytes:       {"payload|get ok|effective ?payload", "payload", "~get|transfer"},
	catalog.GetCount:           {"get ok ?count ?task", "get count ?task", "~get ?task"},
	catalog.GetWindowS:         {"get|transfer window"},
	catalog.EffectiveGbps:      {"effective ?window ?payload"},
	catalog.GetActiveUnionS:    {"get|transfer active|union"},
	catalog.GetActiveGbps:      {"get|transfer active|union"},
	catalog.TTFTMeanS:          {"ttft|firsttoken mean ?latency ?ok"},
	catalog.TTFTMedianS:        {"ttft|firsttoken median ?latency ?ok"},
	catalog.TTFTP99S:           {"ttft|firsttoken p99 ?latency ?ok"},
	catalog.SuccessfulRequests: {"request ok ?count ?total", "request done ?count ?total", "~ok count", "~done ?count"},
	catalog.FailedRequests:     {"request failed ?count ?total", "~failed count"},
	catalog.CacheRemainingKeys: {"remaining key ?count ?cache ?cleanup ?after"},
}
