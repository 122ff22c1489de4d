package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"mkcatalog/generator/internal/export"
	"mkcatalog/generator/internal/lang"
)

// ExportOptions are those of [Export].
type ExportOptions struct {
	// Site is a built site, or a copy of one. [SiteFolder] returns a workspace's.
	Site string
	// Ref is "<run_id>", "<run_id>/<case_id>" or "notes/<name>".
	Ref string
	// Format is "html", the default, or "perfetto", which takes only a case.
	Format string
	// Language is "zh" or "en". The default is the site's own.
	Language string
	// File is created or replaced, whole or not at all.
	File string
}

// ExportReport says what [Export] wrote.
type ExportReport struct {
	File  string `json:"file"`
	Bytes int64  `json:"bytes"`
	// Version is the site's.
	Version string `json:"version"`
	// Warnings name what had to be left out.
	Warnings []string `json:"warnings"`
}

// Export writes a run, a case or a note of a built site as one file. It reads only the site, and verifies that first.
func Export(ctx context.Context, opts ExportOptions) (ExportReport, error) {
	report := ExportReport{Warnings: []string{}}
	format := cmp.Or(opts.Format, "html")
	switch {
	case opts.Site == "" || opts.File == "":
		return report, errors.New("an export needs both the site and the file to write")
	case format != "html" && format != "perfetto":
		return report, fmt.Errorf("the format %q is not html or perfetto", format)
	case opts.Language != "" && !slices.Contains(lang.All, opts.Language):
		return report, fmt.Errorf("the language %q is not zh or en", opts.Language)
	}
	subject, err := export.Open(ctx, opts.Site, opts.Ref)
	if err != nil {
		return report, err
	}
	var warnings []string
	err = subject.Save(opts.File, func(out io.Writer) (err error) {
		if format == "perfetto" {
			warnings, err = subject.Perfetto(ctx, out)
		} else {
			warnings, err = subject.HTML(ctx, out, opts.Language)
		}
		return err
	})
	if err != nil {
		return report, err
	}
	info, err := os.Stat(opts.File)
	if err != nil {
		return report, err
	}
	return ExportReport{opts.File, info.Size(), subject.Version(), append(report.Warnings, warnings...)}, nil
}
