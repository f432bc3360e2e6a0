# `make bench-sight` times sight and distance maps beside libtcod's, and a whole step of exploring.
.PHONY: bench-sight

bench-sight: $(BUILD)/bench-sight
	@$<

$(BUILD)/bench-sight: tests/bench/sight.c $(ARCHIVE)
	$(call quiet,LINK) $(LINK) $(OWN_FLAGS) $(WARNINGS) -o $@ $^ $(LIBRARY_LIBS) -ltcod
