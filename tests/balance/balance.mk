# `make balance` measures every figure in README.md beside its goal; `make test-balance` is the
# quick form that guards them.
.PHONY: balance test-balance

BALANCE_RUNS = 1000
balance: $(PROGRAM)
	@sh tests/balance/goals.sh $(abspath $(PROGRAM)) 50001 $(BALANCE_RUNS) 0 all

test-balance: $(PROGRAM)
	@sh tests/balance/goals.sh $(abspath $(PROGRAM)) 50001 50 12

# A change of rules outdates the winning script along with the golden runs.
.PHONY: victory
golden: victory
victory: $(PROGRAM)
	@sh tests/balance/victory.sh $(abspath $(PROGRAM)) > $(BUILD)/victory.txt
	@cp $(BUILD)/victory.txt saves/victory.txt

# So it does those in saves/builds/, which take longer to find.
.PHONY: builds test-builds
builds: $(PROGRAM)
	@mkdir -p saves/builds
	@sh tests/balance/builds.sh $(abspath $(PROGRAM)) saves/builds

test-balance: test-builds
test-builds: $(PROGRAM)
	@for script in saves/builds/*.txt; do $(abspath $(PROGRAM)) --replay $$script > /dev/null || exit; done
