package secret

import (
	"regexp"
	"slices"
	"strings"
)

// A command takes a password as the argument of a flag.
type command struct {
	programs string
	// parents, if any, are the programs that this is a subcommand of.
	parents vocabulary
	flags   []string
	// separator separates the user from the password in the argument.
	separator string
	// attached means that the flag prompts unless the password touches it.
	attached bool
}

var commands = []command{
	{programs: "sshpass mongo mongosh useradd usermod rdesktop", flags: []string{"-p"}},
	{programs: "login", parents: words("docker podman nerdctl isula buildah skopeo registry az oc cf crane oras"), flags: []string{"-p"}},
	{programs: "curl", flags: []string{"--user", "--proxy-user", "-u", "-U"}, separator: ":"},
	{programs: "skopeo podman buildah", flags: []string{"--creds", "--src-creds", "--dest-creds"}, separator: ":"},
	{programs: "etcdctl", flags: []string{"--user"}, separator: ":"},
	{programs: "smbclient", flags: []string{"-U"}, separator: "%"},
	{programs: "mysql mysqldump mysqladmin mariadb 7z 7za rar unrar", flags: []string{"-p"}, attached: true},
	{programs: "redis-cli redis-benchmark valkey-cli", flags: []string{"-a"}},
	{programs: "ipmitool zip unzip sqlcmd mosquitto_pub mosquitto_sub", flags: []string{"-P"}}, //nolint:misspell // the program is spelled so
	{programs: "ldapsearch ldapadd ldapmodify", flags: []string{"-w"}},
	{programs: "lftp", flags: []string{"-u"}, separator: ","},
	{programs: "ssh-keygen", flags: []string{"-N", "-P"}},
	{programs: "xfreerdp", flags: []string{"/p:"}},
	{programs: "obsutil ossutil openssl", flags: []string{"-k"}},
	{programs: "coscmd", flags: []string{"-s"}},
	{programs: "snmpwalk snmpget", flags: []string{"-c", "-A", "-X"}},
}

func commandTriggers() []trigger {
	list := slices.Concat(
		on(checkInput, "sudo -S", "chpasswd", "passwd ", "--password-stdin"),
		on(checkAccountCommand, "login", "logon", "登录", "账号", "帐号", "账户", "net user", "add_user", "adduser", "user add", "alias set", "host add"),
		on(checkPasswordFlag, " -p "),
		on(checkAnswer, "send", "identified by"),
	)
	for _, c := range commands {
		list = append(list, on(c.check, words(c.programs)...)...)
	}
	return list
}

// argumentGap matches what separates two arguments: on a command line, in a program's list, and in a YAML list.
var argumentGap = regexp.MustCompile(`^(?:["'],[ \n\v]*|["']? *[\n\v] *- +|(?: |\\[\n\v])+)`)

// nextArgument returns text from the start of the next argument, if it starts at the end of one.
func nextArgument(text string) (next string, found bool) {
	gap := argumentGap.FindString(head(text))
	return text[len(gap):], gap != ""
}

var argumentBytes = inLine.without(` "'\`)

func (c command) check(before, _, after string) string {
	if alnums[last(before)] || c.parents != nil && !c.parents.ends(strings.TrimRight(before, " ,\"'\n-")) {
		return ""
	}
	const longestCommand = 4 * maxDistance
	after = after[:min(len(after), longestCommand)]
	next, found := nextArgument(after)
	for found && next != "" {
		next = strings.TrimLeft(next, `"'`)
		argument, rest := argumentBytes.cut(next)
		if commandEnds.has(argument) || words(c.programs).has(argument) {
			return ""
		}
		if c.givesPassword(head(next)) {
			return ruleCommand
		}
		next, found = nextArgument(rest)
		if !found && inLine[first(rest)] && rest != "" { // a quote or a backslash within an argument
			next, found = rest[1:], true
		}
	}
	return ""
}

// commandEnds start another command, whose -p is a port.
var commandEnds = words("| || && ; ssh scp sftp rsync mkdir")

// givesPassword reports whether text starts with one of the command's flags and a password.
func (c command) givesPassword(text string) bool {
	for _, flag := range c.flags {
		argument, ok := strings.CutPrefix(text, flag)
		// A flag may also end a bundle, as in -sSLu, where a separator will confirm the argument.
		if c.separator != "" && first(text) == '-' {
			if bundle, rest := letters.cut(text[1:]); first(rest) == ' ' && strings.HasSuffix(bundle, flag[1:]) {
				argument, ok = rest, true
			}
		}
		if !ok || c.attached && first(argument) == ' ' {
			continue
		}
		argument, _ = nextArgument(argument)
		argument = strings.TrimPrefix(argument, "=")
		value := firstValue(argument)
		if c.separator != "" {
			_, password, _ := strings.Cut(firstField(argument), c.separator)
			value = firstValue(password)
		}
		return first(value) != '-' && !proseWords.has(value) && !flagWords.has(value) && anyValue.isMetBy(value)
	}
	return false
}

// checkInput finds a password that a program is fed, by a pipe or as a here-string.
func checkInput(before, word, after string) string {
	_, input, found := strings.Cut(inLine.leading(head(after)), "<<<")
	if piped := pipedText.FindStringSubmatch(tail(before)); piped != nil {
		input, found = piped[1], true
	}
	if !found || word == "sudo -s" || last(before) == '/' {
		return ""
	}
	value := firstValue(input)
	if _, password, ok := strings.Cut(value, ":"); ok && word == "chpasswd" {
		value = password
	}
	return when(anyValue.isMetBy(value), ruleCommand)
}

var pipedText = regexp.MustCompile(`(?:echo(?: -[ne]+)?|printf(?: ["']?%s\v?["']?)?) ([^|\n]*)\|[^\n]*$`)

// checkAccountCommand finds a password among the words that follow a login, or a command that makes an account.
func checkAccountCommand(_, _, after string) string {
	line := strings.ReplaceAll(inLine.leading(head(after)), "://", " ~/") // a URL is then one path
	isSecret := func(word string) bool {
		_, password, _ := strings.Cut(word, "/") // user/password
		return generatedValue.isMetBy(word) || meetsPasswordPolicy(password)
	}
	isHexKey := len(hexBytes.leading(firstValue(line))) >= 32 // further on in the line, it would be a hash
	return when(!lowers[first(after)] && (isHexKey || hasUnmistakable(line, 96, isSecret)), ruleCommand)
}

var hexBytes = digits.with("abcdef")

// checkPasswordFlag covers the programs that are not in the table. Their -p may be a port or a path, so the value must be unmistakable.
func checkPasswordFlag(_, _, after string) string {
	return when(generatedValue.isMetBy(firstValue(head(after))), ruleCommand)
}

// checkAnswer finds the password that a script types at a prompt, or that SQL sets.
func checkAnswer(before, word, after string) string {
	if strings.EqualFold(word, "send") && !prompts.within(before[max(0, len(before)-80):]) {
		return ""
	}
	value, quoted, _ := readValue(strings.TrimLeft(strings.TrimPrefix(head(after), "line"), " (-"))
	return when(quoted && anyValue.isMetBy(value), ruleCommand)
}

var prompts = words("assword assphrase 密码")
