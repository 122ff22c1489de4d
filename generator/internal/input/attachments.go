package input

import (
	"slices"

	"mkcatalog/generator/internal/input/trace"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/allowlist"
)

// chooseAllowed finds the files to publish.
func (r *caseReader) chooseAllowed(listing *Listing) {
	for _, entry := range listing.Files {
		if r.src.Allowlist.File(allowlist.CaseFolder, entry.Name) == allowlist.Allowed || !IsRead(entry.Name) {
			r.allowed = append(r.allowed, entry.Name)
		}
	}
	r.allowed = r.publishable(r.allowed)
}

// takeAllowed reports whether a file is to be published, which is then up to the caller.
func (r *caseReader) takeAllowed(name string) bool {
	before := len(r.allowed)
	r.allowed = slices.DeleteFunc(r.allowed, func(allowed string) bool { return allowed == name })
	return len(r.allowed) < before
}

// publishOthers publishes the allowed files that no reader has: images, and whatever the user added to the allowlist.
func (r *caseReader) publishOthers() error {
	for _, name := range slices.Clone(r.allowed) {
		var err error
		if allowlist.IsTable(name) {
			_, _, err = readTable(r, vocab.NewSchema(name), func(*trace.Sheet) struct{} { return struct{}{} })
		} else {
			err = r.publishWhole(name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *caseReader) publishWhole(name string) error {
	data, err := r.vetted(name)
	if data == nil {
		return err
	}
	out, err := r.outlet.Create(name)
	if err != nil {
		return err
	}
	defer out.Discard()
	if _, err := out.Write(data); err != nil {
		return err
	}
	return out.Finish()
}
