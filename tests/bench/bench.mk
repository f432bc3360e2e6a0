# `make bench` prints every figure; ROWS='start keys' picks sections. `make bench-quick` only
# checks that it all runs.
BENCH_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/bench/*.c))
BENCH := $(BUILD)/tests/bench/bench
EMPTY_GAME := $(BUILD)/tests/bench/empty-game

.PHONY: bench bench-quick

bench bench-quick: $(PROGRAM) $(BENCH) $(EMPTY_GAME)
	@BENCH_SOURCES=$(abspath tests/bench) EMPTY_GAME=$(abspath $(EMPTY_GAME)) \
		$(BENCH) $(abspath $(PROGRAM)) $(if $(filter bench-quick,$@),--quick) $(ROWS)

$(BENCH_OBJECTS): $(BUILD)/%.o: %.c $(BUILD)/flags.stamp | libraries
	@mkdir -p $(@D)
	$(call quiet,CC) $(COMPILE) -Itests -c -o $@ $<

$(BENCH): $(BENCH_OBJECTS) $(ARCHIVE)
	$(call quiet,LINK) $(LINK) -o $@ $^ $(LIBRARY_LIBS) -ldl $(LDLIBS)

$(EMPTY_GAME): tests/bench/empty/game.c $(BUILD)/flags.stamp | libraries
	@mkdir -p $(@D)
	$(call quiet,LINK) $(COMPILE) $(LDFLAGS) -o $@ $< $(LIBRARY_LIBS) $(LDLIBS)

-include $(BENCH_OBJECTS:.o=.d)
