// Package generator turns a workspace of Mooncake benchmark results into a static site.
//
// In the order of use: [Init] plans a run, [Check] shows how its files are understood,
// [Finalize] accepts it, and [Build] publishes every accepted case. On the web host,
// [Verify] checks a site and [Switch] puts it live.
//
// A build goes through these stages, each a package under internal/:
//
//	config, allowlist   the rules
//	workspace           finds the runs, and reads each case's files once
//	catalog, timeline   weigh the evidence into a record and its series
//	site, kvpath        render them
//	release             replaces the index and the site, the marker last
//
// A case is the unit of work: it is read, checked, rendered and cached on its own, in parallel.
package generator
