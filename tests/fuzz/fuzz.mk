# `make fuzz` runs each reader under libFuzzer, ASan and UBSan for FUZZ_SECONDS; `make fuzz-script`
# runs one. Shrink a finding and keep it in tests/fuzz/found/READER/, which `make test` replays.
FUZZ_SECONDS ?= 600
FUZZED := script recording data
FUZZ := $(BUILD)/fuzz
FUZZ_CFLAGS := -O1 -g -w -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
	-fno-sanitize-coverage=trace-cmp

.PHONY: fuzz fuzzers $(FUZZED:%=fuzz-%)

fuzz: $(FUZZED:%=fuzz-%)

$(FUZZED:%=fuzz-%): fuzz-%: fuzzers
	$(FUZZ)/fuzzer-$* -max_total_time=$(FUZZ_SECONDS) -timeout=20 -verbosity=0 -print_final_stats=1 \
		-artifact_prefix=$(FUZZ)/$*- $(FUZZ_FLAGS) $(FUZZ)/corpus/$*

fuzzers: $(PROGRAM)
	@$(MAKE) --no-print-directory $(FUZZED:%=$(FUZZ)/fuzzer-%) BUILD=$(FUZZ) CC=clang CFLAGS='$(FUZZ_CFLAGS)'
	@sh tests/fuzz/seeds.sh $(abspath $(PROGRAM)) $(FUZZ)/corpus

$(BUILD)/fuzzer-%: tests/fuzz/target.c $(BUILD)/tests/support/hostile.o $(ARCHIVE)
	$(call quiet,LINK) $(LINK) -fsanitize=fuzzer $(OWN_FLAGS) -Itests -DREADER=hostile_$* -o $@ $^ $(LIBRARY_LIBS)
