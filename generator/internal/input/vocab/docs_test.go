package vocab

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/testkit/labtest"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/input.md")

func code(names ...string) string {
	if len(names) == 0 {
		return ""
	}
	return "`" + strings.Join(names, "`, `") + "`"
}

// namesTable has a row for each group of fields that the same files have.
func namesTable() string {
	var groups []string
	fields := map[string][]string{}
	var seen []*Field
	for _, file := range Files {
		for _, field := range file.Fields {
			if slices.Contains(seen, field) {
				continue
			}
			seen = append(seen, field)
			var in []string
			for _, other := range Files {
				if slices.Contains(other.Fields, field) {
					in = append(in, other.Name)
				}
			}
			group, entry := strings.Join(in, ", "), code(field.Name)
			// A spelling whose words mean the field needs no mention, but a time's says how it is read.
			others := slices.DeleteFunc(field.Spellings()[1:], func(name string) bool { return field.Type != Time && field.Means(name) })
			if len(others) > 0 {
				entry += " (" + code(others...) + ")"
			}
			fields[group] = append(fields[group], entry)
			if !slices.Contains(groups, group) {
				groups = append(groups, group)
			}
		}
	}
	table := "| In | Names (other spellings) |\n|---|---|\n"
	for _, group := range groups {
		table += fmt.Sprintf("| %s | %s |\n", group, strings.Join(fields[group], ", "))
	}
	return table
}

func wordsTable() string {
	table := "| Field | Meaning | Also |\n|---|---|---|\n"
	for _, field := range []*Field{Operation, Status, Phase} {
		for _, meaning := range Vocabularies[field].Meanings() {
			table += fmt.Sprintf("| %s | %s | %s |\n", code(field.Name), code(meaning), code(Vocabularies[field][meaning]...))
		}
	}
	return table
}

func TestTheManualListsEveryNameAndWord(t *testing.T) {
	manual := filepath.Join(labtest.Root(), "docs", "input.md")
	text, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	want := string(text)
	for name, table := range map[string]string{"names": namesTable(), "words": wordsTable()} {
		marked := regexp.MustCompile(`(?s)(<!-- ` + name + `: [^\n]*\n).*?(<!-- end -->)`)
		if !marked.MatchString(want) {
			t.Fatalf("the manual has no place for the %s", name)
		}
		want = marked.ReplaceAllString(want, "${1}"+table+"${2}")
	}
	if *update {
		err = os.WriteFile(manual, []byte(want), 0o644)
	} else if want != string(text) {
		t.Error("docs/input.md is out of date; run this test with -update")
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestNoSpellingMeansTwoFieldsOfAFile(t *testing.T) {
	for _, file := range Files {
		for _, field := range file.Fields {
			for _, spelling := range field.Spellings() {
				if got := file.Field(strings.ToUpper(spelling)); got != field {
					t.Errorf("in %s, %s is read as %v", file.Name, spelling, got)
				}
			}
		}
	}
}
