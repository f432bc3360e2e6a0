# `make balance` measures every figure in README.md beside its goal; `make test-balance` is the
# quick form that guards them.
.PHONY: balance test-balance

balance: $(PROGRAM)
	@sh tests/balance/goals.sh $(abspath $(PROGRAM)) 50001 1000 0

test-balance: $(PROGRAM)
	@sh tests/balance/goals.sh $(abspath $(PROGRAM)) 50001 150 6
