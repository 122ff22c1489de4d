# `build`, `demo` and `test` need only Go and make. `test-full` also needs a C compiler and browsers,
# and `lint` and `echarts` need npm.

GOLANGCI_VERSION := 2.15.0
FUZZTIME ?= 30s
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)
SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct 2>/dev/null || echo 0)

GO_SOURCES := $(wildcard *.go cmd generator scripts)
GOLANGCI := .tools/golangci-lint
NPM_BIN := node_modules/.bin

.PHONY: help build demo test test-full lint fmt fuzz bench dist echarts clean golangci-lint node-tools

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile

build: ## Build bin/mkcatalog
	CGO_ENABLED=0 go build -trimpath -ldflags "-s -X mkcatalog/generator.version=$(VERSION)" -o bin/mkcatalog ./cmd/mkcatalog

demo: build ## Write a synthetic workspace into build/demo and build its site
	bin/mkcatalog demo build/demo

test: ## Run the quick tests
	go test -short ./...

test-full: ## Run all tests, also those in a browser, and then the quick ones with the race detector
	go test -timeout 30m ./...
	CGO_ENABLED=1 go test -race -short -timeout 30m ./...

lint: golangci-lint node-tools ## Check the Go, JavaScript and CSS sources
	@files=$$(gofmt -l $(GO_SOURCES)) && [ -z "$$files" ] || { echo "Run 'make fmt' for:" $$files >&2; exit 1; }
	go vet ./...
	$(GOLANGCI) run --allow-parallel-runners
	$(NPM_BIN)/biome ci --error-on-warnings
	$(NPM_BIN)/tsc -p tsconfig.json

fmt: node-tools ## Format the Go, JavaScript and CSS sources
	gofmt -w $(GO_SOURCES)
	$(NPM_BIN)/biome format --write

fuzz: ## Run every fuzz target for FUZZTIME (30s)
	scripts/fuzz.sh $(FUZZTIME)

bench: build ## Measure speed, memory and page sizes; BENCHFLAGS=-h lists the options
	go run ./scripts/bench $(BENCHFLAGS)

dist: ## Build the release archives into dist
	rm -rf dist
	go run ./scripts/dist -version "$(VERSION)" -epoch $(SOURCE_DATE_EPOCH)

echarts: node-tools ## Rebuild the ECharts bundle in assets/vendor
	scripts/vendor-echarts.sh

clean: ## Remove bin, build and dist; the tools stay installed
	rm -rf bin build dist

golangci-lint:
	@[ "$$($(GOLANGCI) version --short 2>/dev/null)" = $(GOLANGCI_VERSION) ] || { \
		echo "Installing golangci-lint $(GOLANGCI_VERSION) into .tools (a few minutes, once)"; \
		GOBIN="$(CURDIR)/.tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION); }

node-tools:
	@cmp -s package-lock.json node_modules/.installed || { \
		npm ci --ignore-scripts --no-audit --no-fund && cp package-lock.json node_modules/.installed; }
