VERSION := 0.1.0

CFLAGS ?= -O2 -g
# Homebrew keeps its ncurses out of the way of the one in macOS, which is too old.
KEGS := /opt/homebrew/opt/ncurses/lib/pkgconfig:/usr/local/opt/ncurses/lib/pkgconfig
PKG_CONFIG ?= env PKG_CONFIG_PATH="$(PKG_CONFIG_PATH):$(KEGS)" pkg-config
BUILD ?= build
PROGRAM ?= spellweld

LIBRARIES := sqlite3 ncursesw libpcre2-8
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wvla -Wundef \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wformat=2 \
	-Wno-format-truncation -Wno-enum-float-conversion -Wno-unknown-warning-option

# Asked for on first use, so that `make deps run` sees what `deps` has just installed.
lazy = $(eval $1 := $$(shell $2))$($1)
LIBRARY_CFLAGS = $(call lazy,LIBRARY_CFLAGS,$(PKG_CONFIG) --cflags-only-I $(LIBRARIES))
LIBRARY_LIBS = $(call lazy,LIBRARY_LIBS,$(PKG_CONFIG) --libs $(LIBRARIES); echo -lm -pthread)

# _XOPEN_SOURCE would hide flock, SIGWINCH and more on macOS and the BSDs.
OWN_FLAGS := -std=c11 -D_GNU_SOURCE -DNCURSES_WIDECHAR=1 -DSPELLWELD_VERSION='"$(VERSION)"' -Isrc
COMPILE = $(CC) $(OWN_FLAGS) $(LIBRARY_CFLAGS) $(CPPFLAGS) $(WARNINGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS)
quiet = $(if $(V),,@echo '  $1 $@';)

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c))
DATA := $(sort $(wildcard data/*.txt data/*/*.txt))
GENERATED := $(BUILD)/embedded.o $(BUILD)/entries.o
MAIN := $(BUILD)/src/cli/main.o
OBJECTS := $(filter-out $(MAIN),$(SOURCES:%.c=$(BUILD)/%.o)) $(GENERATED)
ARCHIVE := $(BUILD)/libspellweld.a
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

.PHONY: all run man deps libraries clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM)

run: $(PROGRAM)
	@$(abspath $(PROGRAM)) $(ARGS)

man: | $(AFTER_DEPS)
	@man -l man/spellweld.6

# Installs what the other goals on the command line need; alone, what playing and testing need.
deps:
	@PKG_CONFIG='$(PKG_CONFIG)' sh src/tools/deps.sh install build \
		$(or $(filter-out deps,$(MAKECMDGOALS)),test)

libraries: | $(AFTER_DEPS)
	@PKG_CONFIG='$(PKG_CONFIG)' sh src/tools/deps.sh check build

clean:
	rm -rf $(BUILD) $(PROGRAM)

$(PROGRAM): $(MAIN) $(ARCHIVE)
	$(call quiet,LINK) $(LINK) -o $@ $^ $(LIBRARY_LIBS) $(LDLIBS)

$(ARCHIVE): $(OBJECTS) $(BUILD)/sources.stamp
	$(call quiet,AR) rm -f $@ && $(AR) qcs $@ $(OBJECTS)

$(GENERATED): %.o: %.c $(BUILD)/flags.stamp | libraries
	$(call quiet,CC) $(COMPILE) -c -o $@ $<

$(BUILD)/embedded.c: src/tools/embed.sh $(DATA) $(BUILD)/data.stamp
	$(call quiet,EMBED) sh src/tools/embed.sh $(DATA) > $@

$(BUILD)/entries.c: src/tools/entries.sh src/term/entries.ti | libraries
	@mkdir -p $(@D)
	$(call quiet,TIC) PKG_CONFIG='$(PKG_CONFIG)' sh $^ $(BUILD)/terminfo > $@

# A stamp changes with its text, so new flags and removed files rebuild what they touch.
$(BUILD)/flags.stamp: export STAMP = $(OWN_FLAGS) $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
$(BUILD)/sources.stamp: export STAMP = $(SOURCES)
$(BUILD)/data.stamp: export STAMP = $(DATA)
$(BUILD)/flags.stamp $(BUILD)/sources.stamp $(BUILD)/data.stamp: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' "$$STAMP" | cmp -s - $@ || printf '%s\n' "$$STAMP" > $@

include tests/tests.mk $(wildcard src/tools/*.mk tests/*/*.mk)

# Last, since the make in macOS takes the first pattern that fits and not the closest.
$(BUILD)/%.o: %.c $(BUILD)/flags.stamp | libraries
	@mkdir -p $(@D)
	$(call quiet,CC) $(COMPILE) -c -o $@ $<

-include $(OBJECTS:.o=.d) $(MAIN:.o=.d)
