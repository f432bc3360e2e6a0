# Installing and packaging. Packages are left in $(BUILD).
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions
DOCDIR ?= $(PREFIX)/share/doc/spellweld
INSTALL ?= install

MANUALS := $(notdir $(wildcard man/*.[1-9]))
EXAMPLES := $(patsubst saves/%,%,$(wildcard saves/*.txt saves/*.sh saves/*.py saves/*/*.txt))
manual_folder = $(DESTDIR)$(MANDIR)/man$(subst .,,$(suffix $1))

.PHONY: install uninstall dist deb

install: $(PROGRAM)
	$(INSTALL) -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(COMPLETIONDIR)"
	$(INSTALL) -m 755 $(PROGRAM) "$(DESTDIR)$(BINDIR)/spellweld"
	$(INSTALL) -m 644 src/tools/completion.bash "$(DESTDIR)$(COMPLETIONDIR)/spellweld"
	$(INSTALL) -d "$(DESTDIR)$(PREFIX)/sbin" "$(DESTDIR)$(PREFIX)/share/spellweld"
	$(INSTALL) -m 755 src/tools/server/spellweld-server "$(DESTDIR)$(PREFIX)/sbin"
	$(INSTALL) -m 644 src/tools/server/sshd.conf "$(DESTDIR)$(PREFIX)/share/spellweld"
	echo '.so man7/spellweld-hosting.7' >$(BUILD)/spellweld-server.8
	$(INSTALL) -d "$(DESTDIR)$(MANDIR)/man8"
	$(INSTALL) -m 644 $(BUILD)/spellweld-server.8 "$(DESTDIR)$(MANDIR)/man8"
	$(foreach page,$(MANUALS),$(call install_manual,$(page)))
	$(foreach example,$(EXAMPLES),$(call install_example,$(example)))

define install_example
$(INSTALL) -d "$(DESTDIR)$(DOCDIR)/examples/$(dir $1)"
$(INSTALL) -m $(if $(filter %.txt,$1),644,755) saves/$1 "$(DESTDIR)$(DOCDIR)/examples/$1"

endef

define install_manual
$(INSTALL) -d "$(call manual_folder,$1)"
$(INSTALL) -m 644 man/$1 "$(call manual_folder,$1)/$1"

endef

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/spellweld" "$(DESTDIR)$(COMPLETIONDIR)/spellweld" \
		"$(DESTDIR)$(PREFIX)/sbin/spellweld-server" "$(DESTDIR)$(MANDIR)/man8/spellweld-server.8" \
		"$(DESTDIR)$(PREFIX)/share/spellweld/sshd.conf" \
		$(foreach page,$(MANUALS),"$(call manual_folder,$(page))/$(page)") \
		$(foreach example,$(EXAMPLES),"$(DESTDIR)$(DOCDIR)/examples/$(example)")

dist:
	@sh src/tools/dist.sh spellweld-$(VERSION) $(BUILD)

DEB_ROOT = $(BUILD)/deb/debian/spellweld

deb: $(PROGRAM)
	@PKG_CONFIG='$(PKG_CONFIG)' sh src/tools/deps.sh check deb
	@rm -rf $(BUILD)/deb
	@umask 022 && $(MAKE) -s install DESTDIR=$(DEB_ROOT) PREFIX=/usr
	@sh src/tools/deb.sh $(VERSION) $(DEB_ROOT) $(BUILD)
