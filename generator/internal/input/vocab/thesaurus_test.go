package vocab

import (
	"slices"
	"strings"
	"testing"
)

func TestNoWordStandsForTwoConcepts(t *testing.T) {
	check := func(concept, synonyms string) {
		for synonym := range strings.SplitSeq(concept+","+synonyms, ",") {
			if words := splitWords(synonym); len(words) > 0 && conceptOf(words) != concept {
				t.Errorf("%q is listed under %s, and read as %s", synonym, concept, conceptOf(words))
			}
		}
	}
	for concept, synonyms := range thesaurus {
		check(concept, synonyms)
	}
	for name, u := range units {
		check(name, u.synonyms)
	}
}

// A misspelt concept would match nothing, and say nothing of it.
func TestPhrasesHoldOnlyConcepts(t *testing.T) {
	for _, file := range slices.Concat(Files, CaseDocuments, []*Schema{Manifest, PlanEntry, SuiteRecord, Request}) {
		for field, phrases := range file.phrases {
			for _, ph := range phrases {
				for _, concept := range ph.allowed {
					_, isConcept := thesaurus[concept]
					if _, isUnit := units[concept]; !isConcept && !isUnit && concept != index {
						t.Errorf("a phrase of %s has %q", field.Name, concept)
					}
				}
			}
		}
	}
}

func TestNoMetricsNameMeansAnother(t *testing.T) {
	for id, field := range Metrics {
		for otherID, other := range Metrics {
			for _, spelling := range field.Spellings() {
				if id != otherID && other.Means("x."+spelling) {
					t.Errorf("%s is read as %s too", spelling, otherID)
				}
			}
		}
	}
}
