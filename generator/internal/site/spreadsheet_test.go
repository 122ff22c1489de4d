package site

import (
	"strings"
	"testing"
)

func TestReleasedCSVColumnsKeepTheirPositions(t *testing.T) {
	const released = "\uFEFFrun_id,case_id,status,role,repeat_of,input_tokens,concurrency,requests,output_tokens,expected_matched_tokens," +
		"nominal_hit_pct,matched_tokens_min,matched_tokens_max,actual_hit_pct_min,actual_hit_pct_max,payload_bytes,get_count," +
		"get_window_s,effective_gbps,get_active_union_s,get_active_gbps,ttft_mean_s,ttft_median_s,ttft_p99_s,successful_requests," +
		"failed_requests,cache_remaining_keys,ttft_speedup,ttft_baseline,warning_count,revision,run_title,created_at,network," +
		"network_verified,sender,receiver,protocol,model,model_revision,image,script_sha256,"
	if header := strings.TrimSpace(string(spreadsheet(nil))) + ","; !strings.HasPrefix(header, released) {
		t.Errorf("catalog.csv starts with\n%s\nand was released with\n%s", header, released)
	}
}
