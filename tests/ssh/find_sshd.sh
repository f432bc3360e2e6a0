#!/bin/sh
# find_sshd.sh FOLDER: prints the path of OpenSSH's server. If none is installed, Debian's package
# is unpacked into FOLDER, which adds no service and no user to the machine.
set -eu
PATH=$PATH:/usr/sbin command -v sshd && exit
if [ ! -x "$1/usr/sbin/sshd" ]; then
    mkdir -p "$1"
    cd "$1"
    if ! apt-get -qq -o APT::Sandbox::User="$(id -un)" download openssh-server >&2; then
        echo "spellweld: cannot fetch openssh-server; run 'apt-get update', or install it" >&2
        exit 1
    fi
    dpkg-deb --extract openssh-server_*.deb .
fi
echo "$1/usr/sbin/sshd"
