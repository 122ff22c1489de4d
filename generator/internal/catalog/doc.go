// Package catalog holds the published records and the rules that produce them. It does no I/O.
//
// [Assess] turns the evidence of one case into a [Case]: its metrics, their provenance and its checks.
// [Revise] places that record in the case's history. A [Run] keeps one small [Entry] for each case,
// and a [Catalog] holds the runs.
//
// The JSON names here are a public contract: fields may be added, never renamed.
package catalog

// SchemaVersion is the format version of case.json, catalog.json and the index's manifest.json.
const SchemaVersion = 1

// GeneratedBy signs the JSON files whose names the lab's own publisher uses too.
const GeneratedBy = "mkcatalog"
