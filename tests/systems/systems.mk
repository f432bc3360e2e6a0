# `make test-systems` compiles the game against the headers of other systems, which zig carries.
# It runs nothing. Without a zig of 0.15 or later in ZIG or on the PATH, micromamba fetches one.
SYSTEMS := aarch64-macos x86_64-freebsd x86_64-netbsd x86_64-linux-musl
ZIG ?= $(or $(shell command -v zig),$(BUILD)/zig/bin/zig)
# The three libraries' headers are the same everywhere, and are taken from this machine.
LIBRARY_HEADERS := curses.h ncurses_dll.h unctrl.h term.h termcap.h pcre2.h sqlite3.h

.PHONY: test-systems $(SYSTEMS:%=system-%) objects

test-systems: $(SYSTEMS:%=system-%)

$(SYSTEMS:%=system-%): system-%: $(BUILD)/systems/include
	@[ -x '$(ZIG)' ] || { echo 'spellweld: there is no $(ZIG); install zig' >&2; exit 1; }
	@$(MAKE) -s objects BUILD=$(BUILD)/systems/$* CC='$(ZIG) cc -target $*' quiet= \
		WARNINGS=-Wall CFLAGS='-O0 -g0 -fno-sanitize=all -Werror' LIBRARY_CFLAGS='-isystem $<'
	@echo 'ok    $*'

objects: $(SOURCES:%.c=$(BUILD)/%.o)

$(BUILD)/systems/include: | libraries
	@[ -x '$(ZIG)' ] || micromamba create -q -y -p $(abspath $(BUILD))/zig -c conda-forge 'zig=0.15'
	@mkdir -p $@
	@cp $(addprefix $(shell $(PKG_CONFIG) --variable=includedir sqlite3)/,$(LIBRARY_HEADERS)) $@
