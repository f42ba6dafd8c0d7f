# Each VARIANT (release, debug, sanitize) builds in its own folder under build/.
VARIANT ?= release
OUT := build/$(VARIANT)

CFLAGS ?= -O2 -g
PACKAGES := bdw-gc gmp libutf8proc jansson
WARNINGS := -Wall -Wextra -Wshadow -Wmissing-prototypes -Werror=switch
PROJECT_CFLAGS := -std=gnu11 -D_GNU_SOURCE -DGC_THREADS -I. $(WARNINGS) $(shell pkg-config --cflags $(PACKAGES))
LDLIBS := $(shell pkg-config --libs $(PACKAGES)) -lm -pthread

sources_in = $(wildcard $(1)/*.c $(1)/*/*.c $(1)/*/*/*.c)
objects_in = $(patsubst %.c,$(OUT)/%.o,$(call sources_in,$(1)))
COMPILER_OBJECTS := $(call objects_in,core) $(call objects_in,stg)
RUNTIME_OBJECTS := $(call objects_in,rts)
CLI_OBJECTS := $(call objects_in,cli)

.PHONY: all objects clean
all: build/whnf
objects: $(COMPILER_OBJECTS) $(RUNTIME_OBJECTS) $(CLI_OBJECTS)

build/whnf: $(CLI_OBJECTS) $(OUT)/libcompiler.a $(OUT)/libwhnf.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(OUT)/libcompiler.a: $(COMPILER_OBJECTS)
$(OUT)/libwhnf.a: $(RUNTIME_OBJECTS)
$(OUT)/%.a:
	rm -f $@ && $(AR) rcs $@ $^

$(OUT)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(PROJECT_CFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

clean:
	rm -rf build

-include $(patsubst %.o,%.d,$(COMPILER_OBJECTS) $(RUNTIME_OBJECTS) $(CLI_OBJECTS))
