#!/usr/bin/env bash
# Checks that the amd64 and the arm64 program publish the same bytes. Go fuses x*y+z on arm64, which rounds differently,
# so careless arithmetic would revise every case when the lab moves to another machine. Needs Linux and qemu-user-static.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# run ARCH ARGS... builds the program for an architecture, and runs it under emulation if this machine has another.
run() {
	local arch=$1 emulator=()
	shift
	CGO_ENABLED=0 GOARCH=$arch go build -trimpath -o "$work/$arch" ./cmd/mkcatalog
	if [[ $arch != "$(go env GOHOSTARCH)" ]]; then
		emulator=("qemu-$([[ $arch == arm64 ]] && echo aarch64 || echo x86_64)-static")
	fi
	"${emulator[@]}" "$work/$arch" "$@" >/dev/null
}

# The second build goes over the first, so an unchanged record keeps the first program's hash.
sums=$work/demo/experiments/public/SHA256SUMS
run amd64 demo "$work/demo"
cp "$sums" "$work/amd64.sums"
run arm64 build --force --workspace "$work/demo"
if ! diff "$work/amd64.sums" "$sums" >"$work/diff"; then
	echo "These files differ on arm64. Write float64(x*y)+z in the arithmetic that makes them:" >&2
	awk '/^>/ && ++n <= 20 { print "  " $3 }' "$work/diff" >&2
	exit 1
fi
echo "amd64 and arm64 give the same $(wc -l <"$sums") files."
