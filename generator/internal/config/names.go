package config

import (
	"slices"
	"strings"

	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/yamldoc"
)

func (v *validator) names(fileName string, names vocab.Names) {
	path := yamldoc.Path{"names", fileName}
	i := slices.IndexFunc(vocab.Files, func(f *vocab.Schema) bool { return f.Name == fileName })
	if i < 0 {
		v.doc.Failf(path, "no file named %q is read; the files are %s", fileName,
			list(vocab.Files, func(f *vocab.Schema) string { return f.Name }))
		return
	}
	file := vocab.Files[i]
	for ours, given := range sorted(names) {
		field := file.Field(ours)
		if field == nil {
			v.doc.Failf(path.To(ours), "%s has no field %q; write `our name: your name`, with one of %s",
				fileName, ours, list(file.Fields, func(f *vocab.Field) string { return f.Name }))
			continue
		}
		v.require(len(given) > 0 && !slices.Contains(given, "") && !slices.Contains(given, vocab.Placeholder), path.To(ours),
			"give your name for %s, or remove the line", ours)
		for _, theirs := range given {
			remedy := "remove the line, since that unit is never converted"
			if fitting := field.Fitting(theirs); len(fitting) > 0 {
				remedy = "map it as " + strings.Join(fitting, " or ")
			}
			v.require(field.Fits(ours, theirs), path.To(ours), "%q says another unit than %s; %s", theirs, ours, remedy)
		}
	}
}

func (v *validator) values(fieldName string, words map[string]string) {
	path := yamldoc.Path{"values", fieldName}
	field := vocab.Tasks.Field(fieldName)
	vocabulary := vocab.Vocabularies[field]
	if vocabulary == nil && field != vocab.Host || field.Name != fieldName {
		v.doc.Failf(path, "the values of %q cannot be mapped; the fields are host, operation, phase and status", fieldName)
		return
	}
	for theirs, ours := range sorted(words) {
		if field == vocab.Host {
			v.require(ours != "" && ours != vocab.Placeholder, path.To(theirs), "give the host's id for %q, such as 40", theirs)
			continue
		}
		v.require(vocabulary.Meaning(ours) != "", path.To(theirs), "%q is mapped to %q; write `your word: ours`, with one of %s",
			theirs, ours, strings.Join(vocabulary.Meanings(), ", "))
	}
}
