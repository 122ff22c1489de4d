package kvpath

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/text/yamldoc"
)

// placeholder finds a word in double braces, a word in braces, or a host's placeholder that was never closed.
var placeholder = regexp.MustCompile(`\{\{\s*\pL[\pL_.-]*\s*\}\}|\{\s*\pL[\pL_.-]*\s*\}|\{(source|target)\w*`)

// fillHostNames puts the hosts' names and addresses wherever the file leaves them open, so that one edit renames a host.
// A host without an address is reached by its name.
func (t *Topology) fillHostNames(doc *yamldoc.Doc) {
	source, target := t.Hosts.Source, t.Hosts.Target
	names := map[string]string{
		"{source}": source.Name, "{source_address}": cmp.Or(source.Address, source.Name),
		"{target}": target.Name, "{target_address}": cmp.Or(target.Address, target.Name),
	}
	editStrings(reflect.ValueOf(&t.spec), nil, func(where yamldoc.Path, text string) string {
		return placeholder.ReplaceAllStringFunc(text, func(written string) string {
			if strings.HasPrefix(written, "{{") {
				return written[1 : len(written)-1]
			}
			if names[written] == "" {
				doc.Failf(where, "%q stands for nothing; write {source}, {target}, {source_address} or {target_address}, "+
					"or double the braces to show them", written)
			}
			return names[written]
		})
	})
}

// editStrings replaces every string that v holds, however deep. where is v's place in the file.
func editStrings(v reflect.Value, where yamldoc.Path, edit func(yamldoc.Path, string) string) {
	switch v.Kind() {
	case reflect.String:
		v.SetString(edit(where, v.String()))
	case reflect.Pointer:
		editStrings(v.Elem(), where, edit)
	case reflect.Slice:
		for i := range v.Len() {
			editStrings(v.Index(i), where.To(i), edit)
		}
	case reflect.Struct:
		for _, field := range reflect.VisibleFields(v.Type()) {
			if !field.Anonymous {
				editStrings(v.FieldByIndex(field.Index), where.To(field.Tag.Get("yaml")), edit)
			}
		}
	default:
	}
}

// regraded returns the topology with no more certainty than a renamed host allows, and a sentence that says why.
// What was read on another host only suggests how this one is connected.
func (t *Topology) regraded(words lang.Words) (*Topology, lang.Text) {
	surveyed := t.Surveyed
	if len(t.Documented) > 0 {
		surveyed = cmp.Or(surveyed, t.Documented[0].Hosts)
	}
	out := *t
	out.Devices, out.Links, out.Exhibits = slices.Clone(t.Devices), slices.Clone(t.Links), slices.Clone(t.Exhibits)
	var reasons []lang.Text
	for side, was := range []string{surveyed.Source, surveyed.Target} {
		name := t.ends()[side].Name
		if was == "" || strings.EqualFold(was, name) {
			continue
		}
		reason := words["read_elsewhere"].Fill(map[string]string{"was": was, "host": name})
		reasons = append(reasons, reason)
		for i, d := range out.Devices {
			if d.Host == name && d.Evidence.certain() {
				out.Devices[i].Evidence, out.Devices[i].Basis = inferred, reason
			}
		}
		for i, l := range out.Links {
			if (t.device(l.From).Host == name || t.device(l.To).Host == name) && l.Evidence.certain() {
				out.Links[i].Evidence, out.Links[i].Basis = inferred, reason
			}
		}
		for i, e := range out.Exhibits {
			if e.Evidence.certain() {
				out.Exhibits[i].Evidence, out.Exhibits[i].Notes = inferred, append([]lang.Text{reason}, e.Notes...)
			}
		}
	}
	return &out, lang.Join(" ", reasons...)
}
