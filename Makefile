# Targets: all, test, unit, sanitize, fuzz, bench, bench-tasks, bench-regions, format, lint, install, uninstall, dist, clean. See docs/developing.md.
VERSION := 0.1.0
PREFIX ?= /usr/local

# Each VARIANT builds in its own folder, which is laid out like an installed whnf (see cli/home.h).
VARIANT ?= release
OUT := build/$(VARIANT)
OPTIMISE_release := -O2
OPTIMISE_debug := -O0
OPTIMISE_sanitize := -O1
OPTIMISE_fuzz := -O1
OPTIMISE_threads := -O1
# A task changes stacks, which ThreadSanitizer's record of calls cannot follow.
SANITIZE_threads := -fsanitize=thread --param=tsan-instrument-func-entry-exit=0
SANITIZE_sanitize := -fsanitize=address,undefined -fno-sanitize-recover=all -DWHNF_SANITIZED
SANITIZE_fuzz := $(SANITIZE_sanitize) -fsanitize-coverage=trace-pc-guard
SANITIZE := $(SANITIZE_$(VARIANT))
ifndef OPTIMISE_$(VARIANT)
$(error VARIANT must be release, debug, sanitize, fuzz or threads)
endif
# AFL++'s own compiler is tied to one version of clang, so plain clang marks the edges and only its runtime is linked.
AFL_RUNTIME ?= /usr/lib/afl/afl-compiler-rt.o
ifeq ($(VARIANT),fuzz)
override CC := clang-22
endif

RUNTIME_PACKAGES := bdw-gc gmp libutf8proc jansson
PACKAGES := $(RUNTIME_PACKAGES) libxxhash libffi libedit
RUNTIME_LIBS := $(shell pkg-config --libs $(RUNTIME_PACKAGES)) -lm -pthread
LIBS := $(shell pkg-config --libs $(PACKAGES)) -lm -ldl -pthread

COMPILER_VERSION := $(shell echo __clang_major__ __GNUC__ | $(CC) -E -P - | sed 's/__clang_major__/gcc/; s/^\([0-9]*\) .*/clang \1/')
ifeq ($(shell echo $(COMPILER_VERSION) | awk '$$2 >= ($$1 == "gcc" ? 16 : 22)'),)
$(error whnf needs gcc 16 or clang 22, and $(CC) is $(or $(COMPILER_VERSION),missing): name another in CC)
endif
# Nodes are unions, of which an initialiser sets one member and must clear the rest. Clang does so unasked.
CLEAR_UNIONS := $(if $(filter gcc,$(COMPILER_VERSION)),-fzero-init-padding-bits=unions)

CFLAGS ?= $(OPTIMISE_$(VARIANT)) -g
WARNINGS := -Wall -Wextra -Wshadow -Wmissing-prototypes -Werror=switch $(if $(WERROR),-Werror)
LANGUAGE := -std=gnu23 -D_GNU_SOURCE -DGC_THREADS -I. $(shell pkg-config --cflags $(PACKAGES))
CONFIGURATION := -DWHNF_VERSION='"$(VERSION)"' -DWHNF_C_COMPILER='"$(lastword $(CC))"' \
                 -DWHNF_LINK_FLAGS='"$(SANITIZE) $(LDFLAGS) $(RUNTIME_LIBS)"'
# For code that runs inside the machine, whose tail calls need the optimiser whatever CFLAGS says.
MACHINE_FLAGS := $(if $(filter -O3,$(CFLAGS)),-O3,-O2) -foptimize-sibling-calls \
                 -fno-math-errno -ffp-contract=off -fno-strict-aliasing -fno-stack-protector -fcf-protection=none
ifeq ($(VARIANT),sanitize)
# An exception would leave stale marks on a task's stack, which AddressSanitizer does not know.
MACHINE_FLAGS += --param=asan-stack=0
override LDFLAGS += -Wl,--wrap=__asan_handle_no_return
endif
LINK = $(CC) $(SANITIZE) $(CFLAGS) $(LDFLAGS) -no-pie -Wl,-z,now -o $@ $^ $(LIBS)

files_in = $(wildcard $(foreach folder,$(1),$(addprefix $(folder)/,*.$(2) */*.$(2) */*/*.$(2))))
objects_in = $(patsubst %.c,$(OUT)/objects/%.o,$(call files_in,$(1),c))
C_FOLDERS := core stg rts cli tests/unit tests/fuzzer
OBJECTS := $(call objects_in,$(C_FOLDERS))
ARCHIVES := $(OUT)/libcli.a $(OUT)/libcompiler.a $(OUT)/libwhnf.a

.PHONY: all objects test unit sanitize fuzz bench bench-tasks bench-regions format lint lint-format install uninstall dist clean
.DELETE_ON_ERROR:

# Building

all: $(OUT)/whnf $(OUT)/lib $(OUT)/include/rts $(if $(filter release,$(VARIANT)),build/whnf)
objects: $(OBJECTS)

build/whnf: | $(OUT)/whnf
	ln -sf release/whnf $@
$(OUT)/lib:
	@mkdir -p $(@D)
	ln -sfn ../../lib $@
$(OUT)/include/rts:
	@mkdir -p $(@D)
	ln -sfn ../../../rts $@

$(OUT)/whnf: $(OUT)/objects/cli/main.o $(ARCHIVES)
	$(LINK)
$(OUT)/fuzz-target: $(call objects_in,tests/fuzzer) $(ARCHIVES) $(AFL_RUNTIME)
	$(LINK)
$(OUT)/unit-tests: $(call objects_in,tests/unit) $(ARCHIVES)
	$(LINK) $(shell pkg-config --libs check)

$(OUT)/libcli.a: $(filter-out %/main.o,$(call objects_in,cli))
$(OUT)/libcompiler.a: $(call objects_in,core stg)
$(OUT)/libwhnf.a: $(call objects_in,rts)
$(OUT)/%.a:
	rm -f $@ && $(AR) rcs $@ $^

$(OUT)/objects/rts/%.o: FOLDER_FLAGS := $(MACHINE_FLAGS) -ffunction-sections -fdata-sections
$(OUT)/objects/stg/interpreter/%.o: FOLDER_FLAGS := $(MACHINE_FLAGS)
$(OUT)/objects/cli/home.o: FOLDER_FLAGS := $(CONFIGURATION)
$(OUT)/objects/cli/home.o: Makefile
$(OUT)/objects/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CLEAR_UNIONS) -fno-pie $(SANITIZE) $(CPPFLAGS) $(CFLAGS) $(FOLDER_FLAGS) -MMD -MP -c -o $@ $<

-include $(OBJECTS:.o=.d)

clean:
	rm -rf build

# Checking

test: all $(OUT)/unit-tests
	tests/run --build $(OUT) $(TESTS)
unit: $(OUT)/unit-tests
	$(OUT)/unit-tests $(SUITES)
sanitize:
	$(MAKE) VARIANT=sanitize test TESTS='--way interpreted tests/unit tests/golden examples'
fuzz: all
	$(MAKE) VARIANT=fuzz build/fuzz/fuzz-target build/fuzz/lib
	tests/fuzz $(FUZZ)
bench: all
	tests/benchmark --build $(OUT) $(BENCHMARKS)
bench-tasks: all
	tests/benchmark-tasks --build $(OUT)
bench-regions: all
	tests/benchmark-regions --build $(OUT)

C_FILES := $(call files_in,$(C_FOLDERS),[ch])
format:
	clang-format-22 -i $(C_FILES)
lint: lint-format $(patsubst %.c,$(OUT)/tidy/%.ok,$(filter %.c,$(C_FILES)))
lint-format:
	clang-format-22 --dry-run -Werror $(C_FILES)
$(OUT)/tidy/%.ok: $(OUT)/objects/%.o .clang-tidy
	@mkdir -p $(@D)
	clang-tidy-22 --quiet $*.c -- $(LANGUAGE) $(WARNINGS) $(CONFIGURATION) -fno-caret-diagnostics
	@touch $@

# Shipping

INSTALLED = $(DESTDIR)$(PREFIX)
install: all
	rm -rf "$(INSTALLED)/lib/whnf"
	install -d "$(INSTALLED)/bin" "$(INSTALLED)/lib/whnf" "$(INSTALLED)/share/man/man1"
	install -m 755 $(OUT)/whnf "$(INSTALLED)/lib/whnf"
	install -m 644 $(OUT)/libwhnf.a "$(INSTALLED)/lib/whnf"
	install -m 644 docs/whnf.1 "$(INSTALLED)/share/man/man1"
	find -L $(OUT)/lib $(OUT)/include -type f ! -name '*.c' | while read -r file; do \
	    install -D -m 644 "$$file" "$(INSTALLED)/lib/whnf/$${file#$(OUT)/}" || exit; done
	ln -sf ../lib/whnf/whnf "$(INSTALLED)/bin/whnf"
uninstall:
	rm -rf "$(INSTALLED)/bin/whnf" "$(INSTALLED)/lib/whnf" "$(INSTALLED)/share/man/man1/whnf.1"

ARCHIVE := build/whnf-$(VERSION).tar.gz
dist:
	@mkdir -p build
	tar --create --gzip --file "$(ARCHIVE)" --sort=name --owner=0 --group=0 --exclude=__pycache__ \
	    --transform 's,^,whnf-$(VERSION)/,S' $(filter-out build,$(wildcard * .ci .clang-* .gitignore))
