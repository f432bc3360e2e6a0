# Hosting, through a real OpenSSH server on loopback and with a crowd on local terminals.
SSH_PROGRAMS := $(addprefix $(BUILD)/tests/ssh/,test_ssh test_open test_load relay)

.PHONY: test-ssh test-load

test-ssh: $(PROGRAM) $(BUILD)/tests/ssh/test_open $(BUILD)/tests/ssh/test_ssh $(BUILD)/tests/ssh/relay
	@PKG_CONFIG='$(PKG_CONFIG)' sh src/tools/deps.sh check test-ssh
	@SSHD=$$(sh tests/ssh/find_sshd.sh $(abspath $(BUILD))/openssh) && export SSHD && \
		export SPELLWELD=$(abspath $(PROGRAM)) RELAY=$(abspath $(BUILD))/tests/ssh/relay && \
		$(BUILD)/tests/ssh/test_open && $(BUILD)/tests/ssh/test_ssh

test-load: $(PROGRAM) $(BUILD)/tests/ssh/test_load
	@SPELLWELD=$(abspath $(PROGRAM)) $(BUILD)/tests/ssh/test_load

$(SSH_PROGRAMS): %: %.o $(SUPPORT) $(ARCHIVE)
	$(call quiet,LINK) $(LINK) -o $@ $^ $(TEST_LIBS) $(LIBRARY_LIBS) $(LDLIBS)

-include $(SSH_PROGRAMS:=.d)
