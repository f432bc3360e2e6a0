#!/bin/sh
# deb.sh VERSION ROOT FOLDER: makes a Debian package in FOLDER of what is installed under ROOT,
# which is some WORK/debian/spellweld.
set -eu
version=$1
root=$2
architecture=$(dpkg --print-architecture)
package=$3/spellweld_${version}_$architecture.deb
documents=$root/usr/share/doc/spellweld
# The field is required, and an address under .invalid is nobody's.
maintainer="${DEBFULLNAME:-No maintainer} <${DEBEMAIL:-nobody@spellweld.invalid}>"
umask 022

strip --remove-section=.comment --remove-section=.note "$root/usr/bin/spellweld"
mkdir -p "$documents"
install -m 644 README.md CHANGELOG.md "$documents"
cat >"$documents/copyright" <<COPYRIGHT
Copyright: the owner of the Spellweld project.

No licence has been chosen for Spellweld yet, so none is granted here.
COPYRIGHT
gzip -9n >"$documents/changelog.gz" <<CHANGELOG
spellweld ($version) unstable; urgency=low

  * CHANGELOG.md, beside this file, has the steps to take when upgrading.

 -- $maintainer  $(date -R -u -d "@${SOURCE_DATE_EPOCH:-$(date -r CHANGELOG.md +%s)}")
CHANGELOG
find "$root/usr/share" -name '*.[1-9]' -type f -exec gzip -9n {} +

mkdir "$root/DEBIAN"
: >"$root/../control" # dpkg-shlibdeps wants to be in a source package
depends=$(cd "$root/../.." && dpkg-shlibdeps -O debian/spellweld/usr/bin/spellweld)
# The games section would move the program out of /usr/bin, where servers look for it.
cat >"$root/DEBIAN/control" <<CONTROL
Package: spellweld
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}
Section: misc
Priority: optional
Description: terminal roguelike of coloured light and welded spells
 Three wizards go under a mountain to learn why a town fell silent. It plays
 in any terminal and over ssh, saves every move, and can host many players.
CONTROL
(cd "$root" && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)

dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
echo "$package"
