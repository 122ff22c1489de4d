package generator

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"time"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/host"
)

// DefaultKeep is the number of releases that [Switch] keeps unless told otherwise.
const DefaultKeep = 5

// SwitchOptions are those of [Switch].
type SwitchOptions struct {
	// From is the delivered site. Root holds the releases and the symlink "current", and is made if need be.
	From, Root string
	// Keep is the number of releases to keep, or 0 for [DefaultKeep]. The live and the previous one always stay.
	Keep int
	// Force ends a hold, accepts a version that was rolled back, and mends the live one if it is delivered again.
	Force bool
	// AllowOlder accepts a version generated earlier than the live one.
	AllowOlder bool
	// AllowRemovals accepts a version that drops a live case and does not say why.
	AllowRemovals bool
	// AllowRepublish accepts a version that undoes a withdrawal or a redaction, or lacks a live revision.
	AllowRepublish bool
}

// SwitchReport says what [Switch] or [Rollback] did.
type SwitchReport struct {
	// Changed is false if there was nothing to do.
	Changed bool        `json:"changed"`
	Live    SiteVersion `json:"live"`
	// Replaced is the version that was live before, if that was another.
	Replaced string `json:"replaced,omitzero"`
	// Copied and Shared count the files taken from the delivery and from the live release.
	Copied int `json:"copied"`
	Shared int `json:"shared"`
	// Pruned holds the versions that were deleted.
	Pruned []string `json:"pruned"`
	// Warnings are failures that did not stop the command, such as one to delete an old release.
	Warnings []string `json:"warnings"`
}

// Switch copies a delivered site into Root, verifies the copy, and makes it live in one step.
// If it returns an error, the live version has not changed, and [Status] reports that error.
func Switch(ctx context.Context, opts SwitchOptions) (SwitchReport, error) {
	if opts.From == "" || opts.Root == "" {
		return SwitchReport{}, errors.New("a switch needs both the delivered folder and the root")
	}
	opts.From, opts.Root, opts.Keep = filepath.Clean(opts.From), filepath.Clean(opts.Root), cmp.Or(opts.Keep, DefaultKeep)
	result, err := host.Switch(ctx, durable.OS, host.Options(opts))
	return switchReport(result), err
}

// Rollback verifies the previous release in root and makes it live again.
// [Switch] does not put the replaced version back unless it is forced to.
func Rollback(ctx context.Context, root string) (SwitchReport, error) {
	return RollbackWith(ctx, RollbackOptions{Root: root})
}

// RollbackOptions are those of [RollbackWith].
type RollbackOptions struct {
	Root string
	// To is a kept release's version, or a start of it that no other has. The default is the previous release.
	To string
	// Hold makes [Switch] refuse every version until it is forced.
	Hold bool
	// AllowRepublish accepts a release that holds what has since been withdrawn or redacted.
	AllowRepublish bool
}

// RollbackWith is [Rollback] with options.
func RollbackWith(ctx context.Context, opts RollbackOptions) (SwitchReport, error) {
	result, err := host.Rollback(ctx, durable.OS, host.RollbackOptions(opts))
	return switchReport(result), err
}

func switchReport(r host.Result) SwitchReport {
	return SwitchReport{
		Changed: r.Changed, Live: siteVersion(r.Live), Replaced: r.Replaced, Copied: r.Copied, Shared: r.Shared,
		Pruned: append([]string{}, r.Pruned...), Warnings: append([]string{}, r.Warnings...),
	}
}

// HostStatus is what a root serves and keeps.
type HostStatus struct {
	// Live is nil before the first switch.
	Live      *SiteVersion `json:"live"`
	LiveSince time.Time    `json:"live_since,omitzero"`
	// Held says that a rollback keeps every version out, and HeldSince since when.
	Held      bool      `json:"held"`
	HeldSince time.Time `json:"held_since,omitzero"`
	// Previous is the version that [Rollback] would return to, if there is one.
	Previous string `json:"previous,omitzero"`
	// Releases holds the kept versions, the most recently live first.
	Releases []string `json:"releases"`
	// Rejected holds the versions that were rolled back.
	Rejected []string `json:"rejected"`
	// LastError is nil if the last switch or rollback succeeded.
	LastError *HostFailure `json:"last_error"`
}

// HostFailure is a switch or a rollback that failed.
type HostFailure struct {
	At      time.Time `json:"at"`
	Command string    `json:"command"`
	Message string    `json:"message"`
}

// Status returns the state of root. It writes nothing, and verifies nothing.
func Status(root string) (HostStatus, error) {
	s, err := host.Status(root)
	status := HostStatus{
		LiveSince: s.LiveSince, Previous: s.Previous, LastError: (*HostFailure)(s.LastError),
		Held: !s.HeldSince.IsZero(), HeldSince: s.HeldSince,
		Releases: append([]string{}, s.Releases...), Rejected: append([]string{}, s.Rejected...),
	}
	if s.Live.Version != "" {
		status.Live = new(siteVersion(s.Live))
	}
	return status, err
}
