#!/bin/sh
# Runs every fuzz target for the given time. `go test -fuzz` takes only one target at a time.
set -eu
cd "$(dirname "$0")/.."
fuzztime=${1:?usage: scripts/fuzz.sh DURATION}

for package in $(go list ./...); do
	listing=$(go test -list '^Fuzz' "$package")
	for target in $(echo "$listing" | grep '^Fuzz'); do
		echo "== $package $target"
		go test -run '^$' -fuzz "^$target\$" -fuzztime "$fuzztime" -fuzzminimizetime 10x "$package"
	done
done
