# `make test-determinism` plays the golden runs under each build below; `make golden` renews them.
VARIANTS := gcc-O0 gcc-O2 gcc-unsigned clang-O0 clang-O2 arm64 armhf
gcc-O0 := CC=gcc CFLAGS=-O0
gcc-O2 := CC=gcc CFLAGS=-O2
gcc-unsigned := CC=gcc CFLAGS='-O1 -funsigned-char'
clang-O0 := CC=clang CFLAGS='-O0 -w'
clang-O2 := CC=clang CFLAGS='-O2 -w'
cross = CC=$2-gcc CFLAGS='-O2 -static' CPPFLAGS=-I$(BUILD)/pcre2-$1/usr/include \
	PCRE2_LIBS=$(BUILD)/pcre2-$1/libpcre2-8.a
arm64 := $(call cross,arm64,aarch64-linux-gnu)
armhf := $(call cross,armhf,arm-linux-gnueabihf)
arm64_RUNNER := qemu-aarch64
armhf_RUNNER := qemu-arm

GOLDEN := tests/determinism/golden.txt
PURE_SOURCES := $(foreach layer,base content world battle game view bot record,$(filter src/$(layer)/%,$(SOURCES)))
PCRE2_LIBS ?= $(shell $(PKG_CONFIG) --libs libpcre2-8)

.PHONY: test-determinism $(VARIANTS:%=golden-%) golden fixtures test-kills test-recorded

test-determinism: $(VARIANTS:%=golden-%)

$(VARIANTS:%=golden-%): golden-%: | $(AFTER_DEPS)
	@$(MAKE) -s $(BUILD)/$*/golden BUILD=$(BUILD)/$* $($*) quiet=
	@$($*_RUNNER) $(BUILD)/$*/golden | diff $(GOLDEN) - && echo 'same  $*'

golden-arm64: $(BUILD)/pcre2-arm64/libpcre2-8.a
golden-armhf: $(BUILD)/pcre2-armhf/libpcre2-8.a

$(BUILD)/pcre2-%/libpcre2-8.a: | $(AFTER_DEPS)
	sh tests/determinism/pcre2.sh $* $(@D)

$(BUILD)/golden: tests/determinism/main.c tests/support/golden.c $(PURE_SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/embedded.o
	$(call quiet,LINK) $(LINK) $(OWN_FLAGS) -Itests -o $@ $^ $(PCRE2_LIBS) -lm

# ANYWAY=1 is for rules that have not been released yet.
golden: $(BUILD)/golden
	@$(BUILD)/golden > $(BUILD)/golden.txt
	@[ -n '$(ANYWAY)' ] || cmp -s $(BUILD)/golden.txt $(GOLDEN) || \
		[ $$(sed -n 's/^rules //p' $(BUILD)/golden.txt) -gt $$(sed -n 's/^rules //p' $(GOLDEN)) ] || \
		{ echo 'The golden runs changed: raise RULES_VERSION in src/game/game.h, or give ANYWAY=1.' >&2; exit 1; }
	@cp $(BUILD)/golden.txt $(GOLDEN)

fixtures: $(PROGRAM) $(BUILD)/fixtures
	@sh tests/fixtures/add.sh $(abspath $^)

$(BUILD)/fixtures: tests/fixtures/main.c $(ARCHIVE)
	$(call quiet,LINK) $(LINK) $(OWN_FLAGS) -o $@ $^ $(LIBRARY_LIBS)

# Longer forms of two tests in `make test`.
test-kills:
	@KILLS=1000 $(MAKE) --no-print-directory test ONLY=term/test_kill

test-recorded:
	@RUNS=200 $(MAKE) --no-print-directory test ONLY=store/test_recorded_play
