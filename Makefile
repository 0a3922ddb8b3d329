# Every target sets up what it needs: the conda-forge environment in .env, then the build.
ENV := $(CURDIR)/.env
CONDA := $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
JOBS ?= $(shell nproc)
PREFIX ?= $(HOME)/.local
export PATH := $(ENV)/bin:$(PATH)

.PHONY: build demo install test bench lint linters trainer

build: build/build.ninja
	cmake --build --preset default --parallel $(JOBS) --target fewfont api fewfont-train fewfont-evaluate

demo: build
	tools/demo.sh

# The shell leaves the ~ of PREFIX=~/folder to us.
install: build
	cmake --install build --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

test: build/build.ninja $(if $(shell command -v npm),node_modules/.ready)
	cmake --build --preset default --parallel $(JOBS)
	ctest --preset default --parallel $(JOBS)

bench: build/build.ninja node_modules/.ready
	cmake --build --preset default --parallel $(JOBS) --target fewfont-bench
	build/bin/fewfont-bench
	node bench/preview.js

lint: .env/.ready
	tools/lint.sh

linters: build/linters/.ready node_modules/.ready

# The trainer as a GPU machine builds it, here against the environment's LibTorch.
trainer: .env/.ready
	TORCH_PREFIX="$(ENV)" tools/build-trainer.sh -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DCMAKE_CXX_COMPILER="$(ENV)/bin/c++"

build/build.ninja: .env/.ready CMakePresets.json
	cmake --preset default
	touch $@

node_modules/.ready: package.json
	npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	touch $@

.env/.ready: environment.yml
build/linters/.ready: tools/lint-environment.yml
build/fuzzers/.ready: tools/fuzz-environment.yml
.env/.ready build/linters/.ready build/fuzzers/.ready:
	$(if $(CONDA),,$(error fewfont needs micromamba, mamba or conda on PATH; get one from https://mamba.readthedocs.io))
	rm -rf $(@D)
	"$(CONDA)" env create --yes --quiet --prefix "$(CURDIR)/$(@D)" --file $^
	touch $@
