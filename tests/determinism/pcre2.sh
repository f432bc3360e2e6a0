#!/bin/sh
# Usage: pcre2.sh ARCHITECTURE FOLDER. Unpacks Debian's PCRE2 for another processor into FOLDER,
# with package lists of its own, so that the system's setup is left alone.
set -eu
mkdir -p "$2/lists/partial" "$2/cache"
cd "$2"
: >status
set -- -qq -o "APT::Architecture=$1" -o "APT::Architectures=$1" -o "Dir::State::Lists=$PWD/lists" \
    -o "Dir::State::Status=$PWD/status" -o "Dir::Cache=$PWD/cache" -o "APT::Sandbox::User=$(id -un)"
apt-get "$@" update
apt-get "$@" download libpcre2-dev
dpkg-deb --extract libpcre2-dev_*.deb .
cp usr/lib/*/libpcre2-8.a .
rm -r lists cache status libpcre2-dev_*.deb
