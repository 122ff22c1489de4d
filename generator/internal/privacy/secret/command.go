package secret

import "strings"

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
	{programs: "sshpass mongo mongosh", flags: []string{"-p"}},
	{programs: "login", parents: words("docker podman nerdctl isula buildah skopeo registry az oc"), flags: []string{"-p"}},
	{programs: "curl", flags: []string{"--user", "--proxy-user", "-u", "-U"}, separator: ":"},
	{programs: "skopeo podman buildah", flags: []string{"--creds", "--src-creds", "--dest-creds"}, separator: ":"},
	{programs: "etcdctl", flags: []string{"--user"}, separator: ":"},
	{programs: "smbclient", flags: []string{"-U"}, separator: "%"},
	{programs: "mysql mysqldump mysqladmin mariadb", flags: []string{"-p"}, attached: true},
	{programs: "redis-cli", flags: []string{"-a"}},
	{programs: "ipmitool", flags: []string{"-P"}},
	{programs: "obsutil ossutil", flags: []string{"-k"}},
	{programs: "coscmd", flags: []string{"-s"}},
	{programs: "snmpwalk snmpget", flags: []string{"-c", "-A", "-X"}},
}

func commandTriggers() []trigger {
	list := on(checkPipe, "sudo -S", "chpasswd", "passwd --stdin", "--password-stdin")
	for _, c := range commands {
		list = append(list, on(c.check, words(c.programs)...)...)
	}
	return list
}

// Arguments are separated by spaces on a command line, and by quotes and commas in a program's list.
const argumentSeparators = ` ,"'`

var argumentBytes = inLine.without(argumentSeparators)

func (c command) check(before, program, after string) string {
	if alnums[last(before)] || first(after) != ' ' && !endsListItem(after) {
		return ""
	}
	if c.parents != nil && !c.parents.ends(strings.TrimRight(before, argumentSeparators)) {
		return ""
	}
	for {
		after = skipContinuation(strings.TrimLeft(skipContinuation(after), argumentSeparators))
		argument, rest := argumentBytes.cut(after)
		if argument == "" && !quotes[first(rest)] || hasSuffixFold(argument, program) || commandEnds.has(argument) {
			return ""
		}
		if c.givesPassword(head(after)) {
			return ruleCommand
		}
		after = rest
	}
}

func endsListItem(text string) bool { return quotes[first(text)] && first(text[1:]) == ',' }

// commandEnds start another command, whose -p is a port.
var commandEnds = words("| || && ; ssh scp sftp rsync mkdir")

// givesPassword reports whether text starts with one of the command's flags and a password.
func (c command) givesPassword(text string) bool {
	for _, flag := range c.flags {
		argument, ok := c.cutFlag(text, flag)
		if !ok || c.attached && first(argument) == ' ' {
			continue
		}
		if endsListItem(argument) {
			argument = argument[2:]
		}
		value := firstValue(skipContinuation(strings.TrimPrefix(argument, "=")))
		if c.separator != "" {
			_, value, _ = strings.Cut(value, c.separator)
		}
		return !proseWords.has(value) && !flagWords.has(value) && anyValue.isMetBy(value)
	}
	return false
}

// cutFlag also finds a flag that ends a bundle, as in -sSLu, where a separator will confirm the argument.
func (c command) cutFlag(text, flag string) (argument string, ok bool) {
	if c.separator != "" && first(text) == '-' {
		if bundle, rest := letters.cut(text[1:]); first(rest) == ' ' && strings.HasSuffix(bundle, flag[1:]) {
			return rest, true
		}
	}
	return strings.CutPrefix(text, flag)
}

// skipContinuation skips spaces, and line ends that a backslash continues.
func skipContinuation(text string) string {
	for {
		text = skipSpaces(text)
		if first(text) != '\\' || len(text) < 2 || inLine[text[1]] {
			return text
		}
		text = text[2:]
	}
}

// checkPipe finds a password that echo feeds to a program.
func checkPipe(before, word, _ string) string {
	line := inLine.trailing(tail(before))
	start := strings.LastIndex(line, "echo ")
	if start < 0 || word == "sudo -s" || !strings.Contains(line[start:], "|") {
		return ""
	}
	argument, _, _ := strings.Cut(line[start+len("echo "):], "|")
	value := firstValue(strings.TrimPrefix(strings.TrimPrefix(argument, "-n "), "-e "))
	if _, password, ok := strings.Cut(value, ":"); ok && word == "chpasswd" {
		value = password
	}
	return when(anyValue.isMetBy(value), ruleCommand)
}
