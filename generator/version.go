package generator

import (
	"runtime/debug"
)

// version is set by the linker for a release.
var version string

// Version returns the generator's version.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
