# `make film` renews the README's animation, from a recording of the built-in player.
FILM_SEED ?= 13
FILM_START ?= mouth
FILM_FONTS ?= /usr/share/fonts/truetype/dejavu
FILM := $(BUILD)/tests/film

.PHONY: film

film: $(PROGRAM) $(FILM)/main
	@rm -rf $(FILM)/frames && mkdir $(FILM)/frames
	@echo 'auto run' | $(abspath $(PROGRAM)) --seed $(FILM_SEED) --start $(FILM_START) \
		--replay - --headless --record $(FILM)/frames/run.swr >/dev/null
	@cd $(FILM)/frames && ../main $(FILM_FONTS) <run.swr >list && img2webp -lossless $$(cat list) -o film.webp
	cp $(FILM)/frames/film.webp tests/film/spellweld.webp

$(FILM)/main: $(FILM)/main.o $(FILM)/raster.o $(ARCHIVE)
	$(call quiet,LINK) $(LINK) -o $@ $^ -lstb $(LIBRARY_LIBS) $(LDLIBS)

-include $(FILM)/main.d $(FILM)/raster.d
