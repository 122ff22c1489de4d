package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// The new case is a copy of one whose sources are of about the mean size.
const (
	modelCaseID = "c43_262144_c32_f80_a001"
	newCaseID   = "c65_262144_c32_f80_a001"
)

type record = map[string]any

// newCase is a case that is planned and on disk, and that the runner may or may not have listed.
type newCase struct {
	runDir, page string
	listed       []record // suite_results.json without it
}

// planNewCase reopens the last round and adds a case to its plan.
func (c workspace) planNewCase() (*newCase, error) {
	id, err := c.lastRunID()
	if err != nil {
		return nil, err
	}
	n := &newCase{
		runDir: filepath.Join(c.results(), id),
		page:   filepath.Join(c.site(), "runs", id, newCaseID, "index.html"),
	}
	var manifest record
	if err := errors.Join(readJSON(n.file("manifest.json"), &manifest), readJSON(n.file("suite_results.json"), &n.listed)); err != nil {
		return nil, err
	}
	cases, _ := manifest["cases"].([]any)
	for _, entry := range cases {
		if entry, _ := entry.(record); entry["case_id"] == modelCaseID {
			entry = maps.Clone(entry)
			entry["case_id"] = newCaseID
			manifest["cases"] = append(cases, entry)
		}
	}
	return n, errors.Join(
		os.CopyFS(n.file(newCaseID), os.DirFS(n.file(modelCaseID))),
		writeJSON(n.file("manifest.json"), manifest),
		os.Remove(n.file("suite_complete.json")),
	)
}

func (n *newCase) file(name string) string { return filepath.Join(n.runDir, name) }

func (n *newCase) list() error {
	return writeJSON(n.file("suite_results.json"), append(slices.Clone(n.listed), record{"case_id": newCaseID, "accepted": true}))
}

func (n *newCase) unlist() error { return writeJSON(n.file("suite_results.json"), n.listed) }

// checkPublished guards against timing a build that did not do the work.
func (n *newCase) checkPublished() error {
	if _, err := os.Stat(n.page); err != nil {
		return fmt.Errorf("the new case was not published: %w", err)
	}
	return nil
}

func readJSON(name string, v any) error {
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, v); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func writeJSON(name string, v any) error {
	data, err := json.Marshal(v)
	if err != nil {
		return err
	}
	return os.WriteFile(name, data, 0o644)
}
