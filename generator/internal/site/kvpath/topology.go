package kvpath

import (
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

// Topology is a checked description of the network between two hosts. Its methods do not change it.
type Topology struct{ spec }

// spec is the topology file, as docs/schemas/topology.schema.json describes it. A key tagged need must be present.
type spec struct {
	Snapshot string    `need:"" yaml:"snapshot"`
	Title    lang.Text `need:"" yaml:"title"`
	Summary  lang.Text `yaml:"summary"`
	Hosts    struct {
		Source host `need:"" yaml:"source"`
		Target host `need:"" yaml:"target"`
	} `need:"" yaml:"hosts"`
	// Surveyed names the hosts that the evidence was read on. Where it is left out, they are those of the first documented sample.
	Surveyed hostPair `yaml:"surveyed"`
	Planes   struct {
		Service plane `need:"" yaml:"service"`
		Data    plane `need:"" yaml:"data"`
	} `need:"" yaml:"planes"`
	Path    []string `need:"" yaml:"path"`
	Devices []device `need:"" yaml:"devices"`
	Links   []link   `need:"" yaml:"links"`
	Flows   []flow   `yaml:"flows"`
	Stages  struct {
		Warmup    stage `need:"" yaml:"warmup"`
		Lookup    stage `need:"" yaml:"lookup"`
		Get       stage `need:"" yaml:"get"`
		Writeback stage `need:"" yaml:"writeback"`
		Cleanup   stage `need:"" yaml:"cleanup"`
	} `need:"" yaml:"stages"`
	Exhibits   []exhibit    `yaml:"exhibits"`
	Sources    []lang.Text  `yaml:"sources"`
	Documented []documented `yaml:"documented"`
}

type host struct {
	Name      string    `need:"" yaml:"name"`
	Role      lang.Text `yaml:"role"`
	Address   string    `yaml:"address"`
	NPUSubnet string    `yaml:"npu_subnet"`
	NPUs      []string  `need:"" yaml:"npus"`
}

type hostPair struct {
	Source string `need:"" yaml:"source"`
	Target string `need:"" yaml:"target"`
}

type plane struct {
	Name  lang.Text   `need:"" yaml:"name"`
	Notes []lang.Text `yaml:"notes"`
}

type device struct {
	ID        string      `need:"" yaml:"id"`
	Kind      deviceKind  `need:"" yaml:"kind"`
	Host      string      `yaml:"host"`
	Name      lang.Text   `need:"" yaml:"name"`
	Role      lang.Text   `yaml:"role"`
	Addresses []fact      `yaml:"addresses"`
	Ports     []fact      `yaml:"ports"`
	Notes     []lang.Text `yaml:"notes"`
	Evidence  grade       `need:"" yaml:"evidence"`
	Basis     lang.Text   `need:"" yaml:"basis"`
}

// link is a cable of the data plane. A spare one exists, but KV is not known to use it.
type link struct {
	From      string      `need:"" yaml:"from"`
	FromPort  string      `yaml:"from_port"`
	To        string      `need:"" yaml:"to"`
	ToPort    string      `yaml:"to_port"`
	Spare     bool        `yaml:"spare"`
	Addresses []fact      `yaml:"addresses"`
	Notes     []lang.Text `yaml:"notes"`
	Evidence  grade       `need:"" yaml:"evidence"`
	Basis     lang.Text   `need:"" yaml:"basis"`
}

type fact struct {
	Value string    `need:"" yaml:"value"`
	Note  lang.Text `yaml:"note"`
}

// flow is a conversation on the service plane.
type flow struct {
	ID       string    `need:"" yaml:"id"`
	Kind     flowKind  `need:"" yaml:"kind"`
	Name     lang.Text `need:"" yaml:"name"`
	From     string    `need:"" yaml:"from"`
	To       string    `need:"" yaml:"to"`
	BothWays bool      `yaml:"both_ways"`
	Address  string    `need:"" yaml:"address"`
}

type stage struct {
	description `yaml:",inline"`

	NoHit *description `yaml:"no_hit"`
	Flows []string     `yaml:"flows"`
	Busy  []string     `yaml:"busy"`
}

// description describes a stage: a paragraph, and a few words on each host's NPUs.
type description struct {
	Text   lang.Text `need:"" yaml:"text"`
	Source lang.Text `yaml:"source"`
	Target lang.Text `yaml:"target"`
}

type exhibit struct {
	Title    lang.Text   `need:"" yaml:"title"`
	Evidence grade       `need:"" yaml:"evidence"`
	Notes    []lang.Text `yaml:"notes"`
	Listings []struct {
		Caption lang.Text `need:"" yaml:"caption"`
		Text    string    `yaml:"text"`
	} `yaml:"listings"`
}

// documented is a sample whose figures the topology's author states.
type documented struct {
	// Hosts are those that the sample was measured on. Where they are left out, they are the topology's.
	Hosts         hostPair                      `yaml:"hosts"`
	Run           string                        `need:"" yaml:"run"`
	Case          string                        `yaml:"case"`
	InputTokens   *int64                        `yaml:"input_tokens"`
	Concurrency   *int64                        `yaml:"concurrency"`
	Metrics       map[catalog.MetricID]*float64 `need:"" yaml:"metrics"`
	SourceTxBytes *int64                        `yaml:"source_tx_bytes"`
	TargetRxBytes *int64                        `yaml:"target_rx_bytes"`
}

// grade is how well something is known.
type grade string

const (
	observed      grade = "observed"
	reconstructed grade = "reconstructed"
	inferred      grade = "inferred"
	unread        grade = "unread"
)

func (grade) Choices() []string {
	return []string{string(observed), string(reconstructed), string(inferred), string(unread)}
}

func (g grade) certain() bool { return g == observed || g == reconstructed }

type deviceKind string

const (
	npuKind    deviceKind = "npu"
	switchKind deviceKind = "switch"
)

// Only forwarding kinds may stand between the NPUs, which keeps KV away from clients and the Master.
var (
	forwardingKinds = []string{string(switchKind), "router", "firewall", "emulator"}
	serviceKinds    = []string{"client", "api", "master", "endpoint"}
)

func (deviceKind) Choices() []string {
	return slices.Concat([]string{string(npuKind)}, forwardingKinds, serviceKinds)
}

func (k deviceKind) forwards() bool { return slices.Contains(forwardingKinds, string(k)) }
func (k deviceKind) serves() bool   { return slices.Contains(serviceKinds, string(k)) }

type flowKind string

func (flowKind) Choices() []string { return []string{"api", "metadata"} }
