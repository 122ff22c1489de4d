package generator

// Report says what a build or a check found. Its JSON names are stable.
// Names and details in it come from the workspace: escape them before they reach a terminal.
type Report struct {
	// Version is the SHA256 of the site's SHA256SUMS. It and GeneratedAt are empty unless a build succeeded.
	Version     string `json:"version"`
	GeneratedAt string `json:"generated_at"`
	// Site and Index are folders. Page is the site's home page, and KVPath the local KV path page.
	Site   string `json:"site"`
	Index  string `json:"index"`
	Page   string `json:"page"`
	KVPath string `json:"kv_path"`

	// Published and Excluded count cases, and Read those that were not taken from the cache.
	Published int `json:"published"`
	Excluded  int `json:"excluded"`
	Read      int `json:"read"`
	// Warnings counts every occurrence of the Findings that are warnings.
	Warnings int `json:"warnings"`
	// FilesWritten and FilesRemoved are both 0 if there was nothing to do.
	FilesWritten int `json:"files_written"`
	FilesRemoved int `json:"files_removed"`
	// MovedAside holds the folders to which Adopt moved another tool's work.
	MovedAside []string `json:"moved_aside"`

	// Runs has every folder under result/, by name.
	Runs     []RunReport `json:"runs"`
	Findings []Finding   `json:"findings"`
	// NewWarnings holds the warnings among the Findings that the last build did not have.
	NewWarnings []Finding `json:"new_warnings"`
	// Paste holds blocks for mkcatalog.yaml that would map what was not understood, with the entries that they have already.
	Paste string `json:"paste"`

	// Coverage says which fields the cases have and lack, and Decisions what was taken for granted, such as a clock
	// or a role. Questions holds lines for mkcatalog.yaml whose values no file has. Only [Check] fills the three.
	Coverage  []Coverage `json:"coverage,omitempty"`
	Decisions []string   `json:"decisions,omitempty"`
	Questions string     `json:"questions,omitempty"`
	// Advice says which columns would let the cases' pages show more. Only [Check] fills it.
	Advice []string `json:"advice,omitempty"`
}

// Coverage counts the published cases that have a field, and those that should have it and do not.
type Coverage struct {
	Field   string `json:"field"`
	Found   int    `json:"found"`
	Missing int    `json:"missing"`
	// Runs are the runs of the cases that lack it, and Candidates the names in their files that might be it.
	Runs       []string `json:"runs"`
	Candidates []string `json:"candidates"`
}

// Outcome is what became of a folder under result/.
type Outcome string

// The outcomes.
const (
	Published Outcome = "published"
	// Excluded is for what the runner listed and the site does not get.
	Excluded Outcome = "excluded"
	// Skipped is for what is no run, or no case that the runner listed.
	Skipped Outcome = "skipped"
)

// RunReport is one folder under result/.
type RunReport struct {
	RunID   string  `json:"run_id"`
	Outcome Outcome `json:"outcome"`
	// Status is the run's status in catalog.json, and empty for a folder that is not there.
	Status string `json:"status"`
	// Why explains an outcome other than Published.
	Why string `json:"why"`
	// Accepted says whether [Finalize] passes the run, and is nil unless the run is complete. Missing says why it does not.
	Accepted *bool    `json:"accepted"`
	Missing  []string `json:"missing"`
	// Pending lists the planned cases of which no attempt is listed yet.
	Pending []string     `json:"pending"`
	Cases   []CaseReport `json:"cases"`
	// Files says how the run's files were read. Only [Check] fills it.
	Files []FileReport `json:"files,omitempty"`
}

// CaseReport is one case, or one folder of a run.
type CaseReport struct {
	CaseID  string  `json:"case_id"`
	Outcome Outcome `json:"outcome"`
	// Reason is an exclusion's code in catalog.json, and Why explains it or a skip.
	Reason string `json:"reason"`
	Why    string `json:"why"`
	// RetriedAs is the later attempt that is published in this one's place, or empty.
	RetriedAs string `json:"retried_as"`
	// Checks holds the nine checks in order, and is empty for a case that was not read.
	Checks []CheckReport `json:"checks"`
	// Revision is the published revision. Revised says that this build made it, superseding another.
	Revision int  `json:"revision"`
	Revised  bool `json:"revised"`
	// Copied names the files that would be published beside the page, and NotCopied
	// those that are neither read nor published. Only [Check] fills them.
	Copied    []string `json:"copied,omitempty"`
	NotCopied []string `json:"not_copied,omitempty"`
}

// CheckReport is the result of one acceptance check.
type CheckReport struct {
	Check string `json:"check"`
	// Result is pass, fail or waived, or else not_recorded, not_applicable or not_understood.
	Result string `json:"result"`
}

// FileReport says how the files of one name were read, in Count cases alike.
type FileReport struct {
	File      string `json:"file"`
	Count     int    `json:"count"`
	Encoding  string `json:"encoding"`
	Separator string `json:"separator"`
	// Fields maps the file's names to ours.
	Fields []FieldReport `json:"fields"`
	// PassedOver are further spellings of a field that was read under another.
	PassedOver    []string `json:"passed_over"`
	NotUnderstood []string `json:"not_understood"`
	// Dropped are the columns that the published copy leaves out.
	Dropped []string `json:"dropped"`
}

// FieldReport pairs a name in a file with the field that it became.
type FieldReport struct {
	Name  string `json:"name"`
	Field string `json:"field"`
}

// Finding is one thing noticed, in one place or in many alike.
type Finding struct {
	// Code is the code in case.json.
	Code string `json:"code"`
	// Level is "warning", or "notice" for what fails no strict build.
	Level string `json:"level"`
	// Places holds "path" or "path:line", from the workspace. Message and Detail describe the first.
	Places  []string `json:"places"`
	Message string   `json:"message"`
	Detail  string   `json:"detail"`
	Remedy  string   `json:"remedy"`
}
