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

// automaton finds all trigger words in one pass (Aho-Corasick, with the failure links resolved).
type automaton struct {
	next  [][256]uint16
	ended [][]trigger // by state: the words that end there
}

func newAutomaton(list []trigger) *automaton {
	a := &automaton{next: make([][256]uint16, 1), ended: make([][]trigger, 1)}
	for _, t := range list {
		a.insert(t)
	}
	a.link()
	for state := range a.next {
		copy(a.next[state]['A':'Z'+1], a.next[state]['a':'z'+1])
	}
	return a
}

func (a *automaton) insert(t trigger) {
	var state uint16
	for i := range len(t.word) {
		c := toLower(t.word[i])
		if a.next[state][c] == 0 {
			a.next[state][c] = uint16(len(a.next)) // the words are a few hundred bytes in all
			a.next = append(a.next, [256]uint16{})
			a.ended = append(a.ended, nil)
		}
		state = a.next[state][c]
	}
	a.ended[state] = append(a.ended[state], t)
}

// link makes each dead end continue from the longest suffix that starts a word.
func (a *automaton) link() {
	suffix := make([]uint16, len(a.next))
	for queue := []uint16{0}; len(queue) > 0; queue = queue[1:] {
		state := queue[0]
		for c, child := range &a.next[state] {
			fallback := a.next[suffix[state]][c]
			if child == 0 {
				a.next[state][c] = fallback
				continue
			}
			if state != 0 {
				suffix[child] = fallback
				a.ended[child] = append(a.ended[child], a.ended[fallback]...)
			}
			queue = append(queue, child)
		}
	}
}

// first returns the first rule that is broken and where, or "" and the text's length.
func (a *automaton) first(text string) (rule string, at int) {
	var state uint16
	next, ended := a.next, a.ended
	for i := range len(text) {
		state = next[state][text[i]]
		for _, t := range ended[state] {
			start := i + 1 - len(t.word)
			if rule := t.check(text[:start], text[start:i+1], text[i+1:]); rule != "" {
				return rule, start
			}
		}
	}
	return "", len(text)
}
