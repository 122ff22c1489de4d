package allowlist

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Column reports whether a column may be published under this name. Letter case does not matter.
// A name that suggests private text is allowed only if the list spells it out.
func (l *List) Column(name string) bool {
	key := columnKey(name)
	if !strings.ContainsAny(key, "*?[") && slices.Contains(l.columns, key) {
		return true
	}
	return key != "" && !IsPrivateName(name) && slices.ContainsFunc(l.columns, func(p string) bool { return matches(p, key) })
}

// columnKey hides slashes from the matcher, for which * stops at one: "Gbit/s" is no path.
func columnKey(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "/", "∕")
}

func (l *List) addColumns(alternatives []string) error {
	for _, pattern := range alternatives {
		if credentialName.MatchString(columnWords(pattern)) {
			return errors.New("names a credential, which is never published; if the column is harmless, rename it")
		}
		l.columns = append(l.columns, columnKey(pattern))
	}
	return nil
}

// These match the result of columnWords.
var (
	credentialName = regexp.MustCompile(`pass ?(word|wd|phrase|code)|secret|credential|authorization|密码|密碼|口令|密钥|秘钥|私钥|` +
		`(api|access|private|ssh) ?key|(api|access|auth|bearer|refresh|session|hf) ?token\b`)
	privateName = regexp.MustCompile(`\b(pwd|pw|pass|auth|ak|sk|jwt|bearer|cookies?|signature|headers?|envs?|environ|environment|` +
		`cmd|cmdline|command|argv|args|stdout|stderr)\b|环境变量|命令|凭证`)
	// Prompts and tokens are private as text, and are what a benchmark counts and times.
	textName    = regexp.MustCompile(`\b(prompts?|token|messages|text|content|completion|response|body)\b|提示词|令牌`)
	measureName = regexp.MustCompile(`\b(ns|us|ms|s|tokens|len|length|count|num|bytes|size|time|latency|rate|pct)$`)

	camelCaseBoundary = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	nonLetters        = regexp.MustCompile(`\PL+`)
)

// IsPrivateName reports whether the name of a column or a field suggests a credential or private text.
func IsPrivateName(name string) bool {
	words := columnWords(name)
	return credentialName.MatchString(words) || privateName.MatchString(words) ||
		textName.MatchString(words) && !measureName.MatchString(words)
}

// columnWords turns "dbPassword_2" into "db password".
func columnWords(name string) string {
	name = nonLetters.ReplaceAllString(camelCaseBoundary.ReplaceAllString(norm.NFKC.String(name), "$1 $2"), " ")
	return strings.ToLower(strings.TrimSpace(name))
}
