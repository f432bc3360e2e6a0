# `make screenshot` renews the README's picture from the real program.
.PHONY: screenshot

screenshot: $(PROGRAM) $(BUILD)/tests/screenshot/main
	@SPELLWELD=$(abspath $(PROGRAM)) $(BUILD)/tests/screenshot/main > $(BUILD)/spellweld.svg
	cp $(BUILD)/spellweld.svg tests/screenshot/spellweld.svg

$(BUILD)/tests/screenshot/main: %: %.o $(SUPPORT) $(ARCHIVE)
	$(call quiet,LINK) $(LINK) -o $@ $^ $(TEST_LIBS) $(LIBRARY_LIBS) $(LDLIBS)
