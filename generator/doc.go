// Package generator turns a workspace of Mooncake benchmark results into a static site.
//
// In the order of use: [Init] plans a run, [Check] shows how its files are understood,
// [Finalize] accepts it, and [Build] publishes every accepted case. On the web host,
// [Verify] checks a site and [Switch] puts it live.
//
// This package is the released API, and only calls into internal/. Package internal/pipeline lists the stages.
package generator
