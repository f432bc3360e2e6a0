# `make bench` prints every figure; ROWS='start keys' picks sections. `make bench-quick` only
# checks that it all runs.
BENCH_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/bench/*.c))
BENCH := $(BUILD)/tests/bench/bench

.PHONY: bench bench-quick

bench bench-quick: $(PROGRAM) $(BENCH)
	@BENCH_SOURCES=$(abspath tests/bench) $(BENCH) $(abspath $(PROGRAM)) $(if $(filter bench-quick,$@),--quick) $(ROWS)

$(BENCH_OBJECTS): $(BUILD)/%.o: %.c $(BUILD)/flags.stamp | libraries
	@mkdir -p $(@D)
	$(call quiet,CC) $(COMPILE) -Itests -c -o $@ $<

$(BENCH): $(BENCH_OBJECTS) $(ARCHIVE)
	$(call quiet,LINK) $(LINK) -o $@ $^ $(LIBRARY_LIBS) -ldl $(LDLIBS)

-include $(BENCH_OBJECTS:.o=.d)
