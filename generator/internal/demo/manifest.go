package demo

import (
	"cmp"
	"strconv"
	"time"

	"mkcatalog/generator/internal/digest"
)

var imageName = "demo-image@sha256:" + digest.Of([]byte("synthetic image"))

// files returns what a run's folder holds besides its accepted cases.
func (r *run) files() files {
	if r.format == observation {
		return nil
	}
	out := files{
		"manifest.json":       encode(r.manifest()),
		"suite_complete.json": encode(object{"cases": len(r.cases)}),
	}
	var accepted []object
	for _, c := range r.cases {
		accepted = append(accepted, object{"case_id": c.acceptedID(), "accepted": true})
		if c.retried {
			out[c.id+"/summary.json"] = encode(object{"successful_requests": c.requests - 2, "failed_requests": 2})
		}
	}
	out["suite_results.json"] = encode(accepted)
	if r.notes != "" {
		out["NOTES.md"] = text(r.notes)
	}
	return out
}

func (r *run) manifest() object {
	hosts := object{"client": clientHost.id, "warmup": warmupHost.id, "benchmark": benchmarkHost.id, "master": warmupHost.id}
	if r.format == legacy {
		return object{"suite": r.id, "title": r.title, "hosts": hosts}
	}

	var cases []object
	for i, c := range r.cases {
		entry := c.plan()
		entry["case_id"], entry["namespace"] = c.id, r.namespace(c)
		if c.repeatOf != nil {
			entry["repeat_of"] = c.repeatOf.id
		}
		if r.repeats != nil {
			entry["repeat_of"] = r.repeats.id + "/" + r.repeats.cases[i].id
		}
		cases = append(cases, entry)
	}
	manifest := object{
		"schema_version": "1.0",
		"run_id":         r.id,
		"title":          r.title,
		"created_at":     r.created.Format(time.RFC3339),
		"timezone":       shanghai.String(),
		"hosts":          hosts,
		"model":          object{"name": r.model.name, "revision": "r2"},
		"image":          cmp.Or(r.image, imageName),
		"script_sha256":  digest.Of([]byte("synthetic script")),
		"protocol":       "ascend",
		"network":        object{"label": r.link.label, "source": "synthetic", "verified": false},
		"clock_offsets":  clockOffsets(),
		"cases":          cases,
	}
	if r.factors != nil {
		manifest["factors"] = r.factors
	}
	return manifest
}

func (r *run) namespace(c *plannedCase) string { return r.id + "-" + c.id }

func (c *plannedCase) plan() object {
	return object{
		"input_tokens":            c.tokens,
		"concurrency":             c.concurrency,
		"requests":                c.requests,
		"output_tokens":           c.outputTokens,
		"nominal_hit_pct":         c.prefixPct,
		"expected_matched_tokens": c.matchedTokens(),
	}
}

func clockOffsets() object {
	offsets := object{}
	for _, h := range []host{warmupHost, benchmarkHost, clientHost} {
		offsets[h.id] = object{
			"hostname":       h.name,
			"offset_ns":      strconv.FormatInt(int64(h.ahead), 10),
			"uncertainty_ns": "210000",
		}
	}
	return offsets
}
