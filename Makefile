# Every target sets up what it needs: its conda-forge environments, then the build.
ENV := $(CURDIR)/.env
CONDA := $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
JOBS ?= $(shell nproc)
PREFIX ?= $(HOME)/.local
export PATH := $(ENV)/bin:$(PATH)

BUILD := cmake --build build --parallel $(JOBS)
# The shell leaves the ~ of PREFIX=~/folder to us.
INSTALL = cmake --install build --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

.PHONY: build demo install trainer install-trainer test bench lint linters sources wasm site test-wasm

# The generator. A trainer that was built before is brought up to date with it.
build: build/.configured
	$(BUILD)

demo: build
	tools/demo.sh

install: build
	$(INSTALL)

trainer: build/.configured-in-full
	$(BUILD)

install-trainer: trainer
	$(INSTALL)
	$(INSTALL) --component trainer

test: trainer $(if $(shell command -v npm),node_modules/.ready)
	$(BUILD) --target checks
	ctest --preset default --parallel $(JOBS)

bench: trainer site
	$(BUILD) --target fewfont-bench
	build/bin/fewfont-bench
	node bench/studio.js

lint: .env/.ready build/libtorch/.ready
	tools/lint.sh

linters: build/linters/.ready node_modules/.ready

sources: build/sources/.ready

wasm: .env/.ready build/emscripten/.ready build/binaryen/.ready sources
	tools/build-wasm.sh

site: wasm node_modules/.ready
	node tools/build-site.js

test-wasm: site trainer
	$(BUILD) --target wasm_check
	PATH="$(CURDIR)/build/emscripten/bin:$$PATH" build/tests/wasm_check
	FEWFONT_STUDIO=site tests/browser/run.sh

# A cache from another environment would keep that one's libraries.
build/.configured: .env/.ready CMakePresets.json
	cmake --preset $(if $(wildcard build/libtorch/.ready),full,default) --fresh
	touch $@

build/.configured-in-full: build/libtorch/.ready build/.configured
	cmake --preset full
	touch $@

build/sources/.ready: cmake/sources.tsv
	tools/fetch-sources.sh $(@D)

node_modules/.ready: package.json
	npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	touch $@

# $(call environment,FOLDER,FILE)
define environment
$(if $(CONDA),,$(error fewfont needs micromamba, mamba or conda on PATH; get one from https://mamba.readthedocs.io))
rm -rf $(1)
"$(CONDA)" env create --yes --quiet --prefix "$(CURDIR)/$(1)" --file $(2)
endef

.env/.ready: environment.yml tools/environments/libxml2.yml
	$(call environment,.env,environment.yml)
	$(call environment,build/libxml2,tools/environments/libxml2.yml)
	cp -a --remove-destination build/libxml2/lib/libxml2.so.* .env/lib
	touch $@

TOOLS := binaryen emscripten fuzzers libtorch linters
$(TOOLS:%=build/%/.ready): build/%/.ready: tools/environments/%.yml
	$(call environment,$(@D),$<)
	touch $@
