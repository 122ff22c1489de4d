package secret

// A trigger is a word, in any letter case, that makes a rule look closer.
type trigger struct {
	word  string
	check check
}

// A check returns the id of the rule that the text around a trigger word breaks, or "".
// It reads a bounded stretch of text, or stops at its word's next occurrence, which keeps a scan linear.
type check func(before, word, after string) string

func on(c check, words ...string) []trigger {
	list := make([]trigger, len(words))
	for i, word := range words {
		list[i] = trigger{word, c}
	}
	return list
}

// when returns the rule if it is broken.
func when(broken bool, rule string) string {
	if broken {
		return rule
	}
	return ""
}

// triggerIndex holds triggers by the first byte of their word, in lower case.
type triggerIndex [256][]trigger

func indexTriggers(list []trigger) *triggerIndex {
	var index triggerIndex
	for _, t := range list {
		initial := toLower(t.word[0])
		index[initial] = append(index[initial], t)
	}
	return &index
}

// firstBroken returns the first rule that text breaks and where, or "" and the text's length.
func (index *triggerIndex) firstBroken(text string) (rule string, at int) {
	for start := range len(text) {
		for _, t := range index[toLower(text[start])] {
			if !hasPrefixFold(text[start:], t.word) {
				continue
			}
			end := start + len(t.word)
			if rule := t.check(text[:start], text[start:end], text[end:]); rule != "" {
				return rule, start
			}
		}
	}
	return "", len(text)
}
