package kvpath

import (
	"cmp"
	"reflect"
	"strings"
)

// fillHostNames puts the hosts' names and addresses wherever the file leaves them open, so that one edit renames a host.
// A host without an address is reached by its name.
func (t *Topology) fillHostNames() {
	source, target := t.Hosts.Source, t.Hosts.Target
	fillStrings(reflect.ValueOf(&t.spec), strings.NewReplacer(
		"{source}", source.Name, "{source_address}", cmp.Or(source.Address, source.Name),
		"{target}", target.Name, "{target_address}", cmp.Or(target.Address, target.Name),
	))
}

// fillStrings fills in the names in every string that v holds, however deep.
func fillStrings(v reflect.Value, names *strings.Replacer) {
	switch v.Kind() {
	case reflect.String:
		v.SetString(names.Replace(v.String()))
	case reflect.Pointer:
		fillStrings(v.Elem(), names)
	case reflect.Slice:
		for i := range v.Len() {
			fillStrings(v.Index(i), names)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			fillStrings(v.Field(i), names)
		}
	default:
	}
}
