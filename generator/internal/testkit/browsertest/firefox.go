package browsertest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/net/websocket"

	"mkcatalog/generator/internal/testkit/labtest"
)

// Firefox is a headless Firefox, driven over WebDriver BiDi. It can only open a page and wait for a condition.
type Firefox struct {
	socket *websocket.Conn
	tab    string
	lastID int
	// scriptErrors holds the uncaught exceptions and console errors since the last page was opened.
	scriptErrors []string
}

// bidiOrigin is only a name that both ends agree on. Nothing connects to it.
const bidiOrigin = "http://localhost"

// offline keeps Firefox from looking up any name, and so from calling home.
const offline = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
`

// NewFirefox starts Firefox with an empty profile, and stops it when the test ends.
func NewFirefox(tb testing.TB) *Firefox {
	tb.Helper()
	socket, err := websocket.Dial(startFirefox(tb)+"/session", "", bidiOrigin)
	if err != nil {
		tb.Fatalf("connect to Firefox: %v", err)
	}
	tb.Cleanup(func() { _ = socket.Close() })
	f := &Firefox{socket: socket}
	f.call(tb, "session.new", object{"capabilities": object{}})
	f.call(tb, "session.subscribe", object{"events": []string{"log.entryAdded"}})
	f.tab = f.call(tb, "browsingContext.create", object{"type": "tab"}).Context
	return f
}

// startFirefox returns the address that Firefox listens on, which is a free port of its own choice.
func startFirefox(tb testing.TB) string {
	tb.Helper()
	if testing.Short() {
		tb.Skip("browsers are slow")
	}
	path, err := exec.LookPath("firefox-esr")
	if err != nil {
		labtest.Lacks(tb, "firefox-esr is not on PATH")
	}
	profile := tb.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(offline), 0o600); err != nil {
		tb.Fatal(err)
	}
	cmd := exec.CommandContext(tb.Context(), path, "--headless", "--no-remote", "--profile", profile,
		"--remote-debugging-port", "0", "--remote-allow-origins", bidiOrigin)
	cmd.Env = append(os.Environ(), "HOME="+profile)
	// Asked to stop, Firefox takes its other processes with it.
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGTERM) }, timeout
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		tb.Fatalf("start Firefox: %v", err)
	}
	tb.Cleanup(func() { _ = cmd.Wait() })

	defer time.AfterFunc(timeout, func() { _ = stderr.Close() }).Stop()
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if address, found := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); found {
			go func() { _, _ = io.Copy(io.Discard, stderr) }() // A full pipe would stop Firefox.
			return address
		}
	}
	tb.Fatal("Firefox did not say where it listens")
	return ""
}

// Check opens a page, waits until a JavaScript expression is truthy, and fails the test on any script error.
func (f *Firefox) Check(tb testing.TB, address, condition string) {
	tb.Helper()
	f.scriptErrors = nil
	f.call(tb, "browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"})
	evaluate := object{"expression": "Boolean(" + condition + ")", "target": object{"context": f.tab}, "awaitPromise": false}
	deadline := time.Now().Add(timeout)
	for f.call(tb, "script.evaluate", evaluate).Result.Value != true && len(f.scriptErrors) == 0 {
		if time.Now().After(deadline) {
			tb.Fatalf("in Firefox, still false after %v: %s", timeout, condition)
		}
		time.Sleep(20 * time.Millisecond)
	}
	for _, text := range f.scriptErrors {
		tb.Errorf("in Firefox: %s", text)
	}
}

type object = map[string]any

// bidiResult has the parts of any command's result that are used here.
type bidiResult struct {
	Context string
	Result  struct{ Value any }
}

// call sends a command and waits for its answer, noting the errors that the page logs meanwhile.
func (f *Firefox) call(tb testing.TB, method string, params object) bidiResult {
	tb.Helper()
	f.lastID++
	err := f.socket.SetDeadline(time.Now().Add(timeout))
	if err == nil {
		err = websocket.JSON.Send(f.socket, object{"id": f.lastID, "method": method, "params": params})
	}
	for err == nil {
		var message struct {
			ID             int
			Error, Message string
			Result         bidiResult
			Params         struct{ Level, Text string }
		}
		err = websocket.JSON.Receive(f.socket, &message)
		switch {
		case message.Error != "":
			err = fmt.Errorf("%s: %s", message.Error, message.Message)
		case message.ID == f.lastID:
			return message.Result
		case message.Params.Level == "error":
			f.scriptErrors = append(f.scriptErrors, message.Params.Text)
		}
	}
	tb.Fatalf("Firefox, %s: %v", method, err)
	return bidiResult{}
}
