# Every tests/**/test_*.c is one cmocka program, linked with tests/support/.
TEST_LIBRARIES := cmocka vterm
TEST_CFLAGS = -Itests $(call lazy,TEST_INCLUDES,$(PKG_CONFIG) --cflags $(TEST_LIBRARIES))
TEST_LIBS = $(call lazy,TEST_LIBS,$(PKG_CONFIG) --libs $(TEST_LIBRARIES))

TEST_SOURCES := $(sort $(wildcard tests/unit/*/test_*.c tests/cli/test_*.c tests/term/test_*.c))
TEST_PROGRAMS := $(TEST_SOURCES:%.c=$(BUILD)/%)
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
SUPPORT := $(BUILD)/libsupport.a

# ONLY=text keeps the tests, or the files to lint, whose path holds that text.
only = $(if $(ONLY),$(foreach path,$1,$(if $(findstring $(ONLY),$(path)),$(path))),$1)
ALL_C = $(call only,$(shell find src tests -name '*.[ch]' | sort))

.PHONY: test test-libraries test-sanitized lint format

test: $(PROGRAM) $(call only,$(TEST_PROGRAMS))
	@SPELLWELD=$(abspath $(PROGRAM)) sh tests/run.sh $(call only,$(TEST_PROGRAMS))

test-libraries: | libraries
	@PKG_CONFIG='$(PKG_CONFIG)' sh src/tools/deps.sh check test

test-sanitized: | $(AFTER_DEPS)
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitized PROGRAM=$(BUILD)/sanitized/spellweld \
		CFLAGS='-O1 -g -Werror -fsanitize=address,undefined -fno-sanitize-recover=all'

lint: | test-libraries
	@sh tests/layers.sh
	@clang-format --dry-run -Werror $(ALL_C)
	@printf '%s\n' $(filter %.c,$(ALL_C)) | xargs -P "$$(getconf _NPROCESSORS_ONLN)" -I{} \
		clang-tidy --quiet {} -- $(OWN_FLAGS) $(LIBRARY_CFLAGS) $(TEST_CFLAGS) -fno-caret-diagnostics
	@mypy --strict --no-error-summary --cache-dir=$(BUILD)/mypy $(wildcard saves/*.py tests/*/*.py)
	@mandoc -Tlint man/*

format:
	@clang-format -i $(ALL_C)

$(BUILD)/tests/%.o: tests/%.c $(BUILD)/flags.stamp | test-libraries
	@mkdir -p $(@D)
	$(call quiet,CC) $(COMPILE) $(TEST_CFLAGS) -c -o $@ $<

$(SUPPORT): $(SUPPORT_OBJECTS)
	$(call quiet,AR) rm -f $@ && $(AR) qcs $@ $^

$(TEST_PROGRAMS): %: %.o $(SUPPORT) $(ARCHIVE)
	$(call quiet,LINK) $(LINK) -o $@ $^ $(TEST_LIBS) $(LIBRARY_LIBS) $(LDLIBS)

-include $(TEST_PROGRAMS:=.d) $(SUPPORT_OBJECTS:.o=.d)
