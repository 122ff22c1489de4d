package allowlist

import "slices"

// Rules is what a list says, in a form that can be stored and compared. Each entry starts with its place in the file.
type Rules struct {
	Allow []string `json:"allow"`
	Deny  []string `json:"deny"`
}

// Rules returns the list's rules, sorted.
func (l *List) Rules() Rules {
	var allow []string
	for place, patterns := range map[string][]string{
		"files.case": l.files[CaseFolder], "files.run": l.files[RunFolder], "files.workspace": l.files[Workspace],
		"columns": l.columns, "reviewed": l.reviewed,
	} {
		for _, pattern := range patterns {
			allow = append(allow, place+": "+pattern)
		}
	}
	return Rules{slices.Sorted(slices.Values(allow)), slices.Sorted(slices.Values(l.deny))}
}

// Beyond returns the rules by which r may let out more than old does. It compares patterns as they are written.
func (r Rules) Beyond(old Rules) []string {
	wider := slices.DeleteFunc(slices.Clone(r.Allow), func(rule string) bool { return slices.Contains(old.Allow, rule) })
	for _, pattern := range old.Deny {
		if !slices.Contains(r.Deny, pattern) {
			wider = append(wider, "no deny: "+pattern)
		}
	}
	return wider
}
