.PHONY: test-install

test-install: dist deb
	@PKG_CONFIG='$(PKG_CONFIG)' sh src/tools/deps.sh check test-install
	@MAKE='$(MAKE)' sh tests/install/run.sh $(VERSION) $(abspath $(BUILD))
