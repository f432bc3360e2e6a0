#!/bin/sh
# deb.sh VERSION ROOT FOLDER: makes a Debian package in FOLDER of what is installed under ROOT,
# which is some WORK/debian/spellweld.
set -eu
version=$1
root=$2
architecture=$(dpkg --print-architecture)
package=$3/spellweld_${version}_$architecture.deb
umask 022

strip --remove-section=.comment --remove-section=.note "$root/usr/bin/spellweld"
[ ! -f README.md ] || install -D -m 644 README.md "$root/usr/share/doc/spellweld/README.md"
find "$root/usr/share" -name '*.[1-9]' -type f -exec gzip -9n {} +

mkdir "$root/DEBIAN"
: >"$root/../control" # dpkg-shlibdeps wants to be in a source package
depends=$(cd "$root/../.." && dpkg-shlibdeps -O debian/spellweld/usr/bin/spellweld)
cat >"$root/DEBIAN/control" <<CONTROL
Package: spellweld
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-Spellweld} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}
Section: games
Priority: optional
Description: terminal roguelike of coloured light and welded spells
 Three wizards go under a mountain to learn why a town fell silent. It plays
 in any terminal and over ssh, saves every move, and can host many players.
CONTROL
(cd "$root" && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)

dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
echo "$package"
