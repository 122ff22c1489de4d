package pipeline

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"time"

	"mkcatalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/privacy/redact"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/site/kvpath"
	"mkcatalog/generator/internal/text/charset"
)

// allowlistFile is where a workspace keeps its own allowlist.
const allowlistFile = "allowlist.yaml"

// Options are those of package generator, which describes them, and three more.
type Options struct {
	Workspace, Out, Index, ConfigFile, AllowlistFile string
	Strict, Force, AllowRemovals, Adopt              bool
	AllowRepublish                                   bool
	Reason                                           string
	Jobs                                             int
	Progress                                         func(done, total int)
	Waiting                                          func()
	Warn                                             func(message string)

	// Version is this program's, for the site's marker.
	Version string
	// Disk takes all that is written, and Source holds the workspace. Tests replace them to make the disk fail.
	Disk   durable.FS
	Source fs.FS
}

// Settings are the options with their defaults filled in, and the files that they name. No stage changes them.
type Settings struct {
	Options
	Config *config.Config
	Layout release.Layout

	configPath string
	// configIsEmptyMap says that the file holds {}.
	configIsEmptyMap bool
	redactor         *redact.Redactor
	// allowlistPath is empty for the built-in allowlist.
	allowlist     *allowlist.List
	allowlistPath string
	// topology is nil for the built-in one. topologyText is its file, for the cache key.
	topology     *kvpath.Topology
	topologyText []byte
	// fixedTime is SOURCE_DATE_EPOCH, or zero.
	fixedTime time.Time
	program   program
}

// Load reads the configuration, the allowlist and the topology.
func Load(opts Options) (*Settings, error) {
	s, err := locate(opts)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(s.loadAllowlist(), s.loadTopology(), s.loadTime()); err != nil {
		return nil, err
	}
	s.program, err = findProgram()
	return s, err
}

// locate reads as much of the settings as it takes to find the site, and so its lock.
func locate(opts Options) (s *Settings, err error) {
	s = &Settings{Options: opts}
	if s.Workspace, err = filepath.Abs(opts.Workspace); err != nil {
		return nil, err
	}
	if s.Jobs <= 0 {
		s.Jobs = runtime.GOMAXPROCS(0)
	}
	if s.Disk == nil {
		s.Disk = durable.OS
	}
	if s.Source == nil {
		s.Source = os.DirFS(s.Workspace)
	}
	if hit, found := secret.ScanString(s.Reason); found {
		return nil, fmt.Errorf("the reason would be published, and holds what looks like a secret (rule %s); reword it", hit.Rule)
	}
	if err := s.loadConfig(); err != nil {
		return nil, err
	}
	return s, s.loadLayout()
}

// fromWorkspace names a file so that the name holds wherever the workspace is mounted.
func (s *Settings) fromWorkspace(path string) string {
	path, _ = filepath.Abs(path) // it fails only where locate has
	if rel, err := filepath.Rel(resolved(s.Workspace), filepath.Join(resolved(filepath.Dir(path)), filepath.Base(path))); err == nil && filepath.IsLocal(rel) {
		return rel
	}
	return path
}

// inWorkspace resolves a path of the configuration.
func (s *Settings) inWorkspace(path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(s.Workspace, path)
}

// readSetting reads the file that the user named, or else the workspace's own, which may be absent.
func (s *Settings) readSetting(named, usual string) (path string, data []byte, found bool, err error) {
	path = cmp.Or(named, s.inWorkspace(usual))
	data, err = readSettingsFile(path)
	if named == "" && (errors.Is(err, fs.ErrNotExist) || !isFolder(s.Workspace)) {
		if _, linkErr := os.Lstat(path); linkErr != nil { // a dangling link must not read as "no corrections"
			return path, nil, false, nil
		}
	}
	return path, data, err == nil, err
}

// readSettingsFile refuses a file so large that parsing it as YAML might run out of memory.
func readSettingsFile(path string) ([]byte, error) {
	const limit = 8 << 20
	if info, err := os.Stat(path); err == nil && info.Size() > limit {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB; see whether it is the right file, and shorten it", path, limit>>20)
	}
	return os.ReadFile(path)
}

func (s *Settings) warn(message string) {
	if s.Warn != nil {
		s.Warn(message)
	}
}

// misnamed returns the path of a file in the workspace that was probably meant to have a .yaml name, or "".
func (s *Settings) misnamed(name string) string {
	for _, nearly := range []string{strings.TrimSuffix(name, ".yaml") + ".yml", name + ".txt"} {
		if _, err := os.Lstat(s.inWorkspace(nearly)); err == nil {
			return s.inWorkspace(nearly)
		}
	}
	return ""
}

func (s *Settings) loadConfig() error {
	path, data, found, err := s.readSetting(s.ConfigFile, config.FileName)
	if err != nil {
		return fmt.Errorf("cannot read the configuration: %w", err)
	}
	if nearly := s.misnamed(config.FileName); nearly != "" && !found {
		return fmt.Errorf("%s would be ignored, with any corrections in it; rename it to %s", nearly, config.FileName)
	}
	c, err := config.Parse(path, data)
	if err != nil {
		return err
	}
	text, _ := charset.Decode(data)
	s.Config, s.configPath, s.configIsEmptyMap, s.redactor = c, path, emptyMap.Match(text), redact.New(c.Redact)
	if s.redactor.Holds(c.URL) { // with a mark in it, it would lead nowhere
		c.URL = ""
	}
	c.Title, c.Author, c.Factors = s.redactor.Text(c.Title), s.redactor.Text(c.Author), redact.Copy(s.redactor, c.Factors)
	return nil
}

var emptyMap = regexp.MustCompile(`^(?:\s|---|#.*\n)*\{\s*\}(?:\s|#.*)*$`)

func (s *Settings) loadAllowlist() error {
	path, data, found, err := s.readSetting(cmp.Or(s.AllowlistFile, s.inWorkspace(s.Config.Allowlist)), allowlistFile)
	switch {
	case err != nil:
		return fmt.Errorf("cannot read the allowlist: %w", err)
	case found:
		s.allowlistPath = path
		s.allowlist, err = allowlist.Parse(path, data)
	case s.misnamed(allowlistFile) != "":
		return fmt.Errorf("%s would be ignored, and the built-in allowlist may publish more than it does; rename it to %s", s.misnamed(allowlistFile), allowlistFile)
	default:
		s.allowlist, err = allowlist.Default()
	}
	return err
}

func (s *Settings) loadTopology() (err error) {
	path := s.inWorkspace(s.Config.KVPath.Topology)
	switch {
	case path != "":
		s.topologyText, err = readSettingsFile(path)
	case len(s.Config.Redact) > 0: // the built-in one describes a lab too
		s.topologyText, err = mkcatalog.Files.ReadFile("assets/kvpath/topology.yaml")
	default:
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot read kv_path.topology: %w", err)
	}
	text, _ := charset.Decode(s.topologyText)
	if hit, found := secret.Scan(text); found {
		return fmt.Errorf("%s:%d: this holds what looks like a secret (rule %s), and the page is made to be passed on; remove it",
			path, hit.Line, hit.Rule)
	}
	s.topology, err = kvpath.ParseTopology(path, s.topologyText)
	s.topology = redact.Copy(s.redactor, s.topology)
	return err
}

func (s *Settings) loadTime() error {
	text := os.Getenv("SOURCE_DATE_EPOCH")
	if text == "" {
		return nil
	}
	const year10000 = 253_402_300_800 - 86_400
	seconds, err := strconv.ParseInt(text, 10, 64)
	if err != nil || seconds < 0 || seconds >= year10000 {
		return fmt.Errorf("SOURCE_DATE_EPOCH is %q; set it to whole seconds since 1970, or unset it", text)
	}
	s.fixedTime = time.Unix(seconds, 0)
	return nil
}

func (s *Settings) now() time.Time { return cmp.Or(s.fixedTime, time.Now()).In(s.Config.Zone) }

// indexedCases returns the ids of a run's cases that the index has a folder for.
func (s *Settings) indexedCases(runID string) []string {
	entries, _ := os.ReadDir(filepath.Join(s.Layout.Index, indexFolder(runID, ""))) // a run that was never published has none
	var ids []string
	for _, entry := range entries {
		if entry.IsDir() {
			ids = append(ids, entry.Name())
		}
	}
	return ids
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
