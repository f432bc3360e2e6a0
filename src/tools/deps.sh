#!/bin/sh
# deps.sh check|install GOAL...: finds what the make goals need and this machine lacks.
set -eu
action=$1
shift

missing=
lacks() { missing="$missing $1"; }
program() { command -v "$1" >/dev/null 2>&1 || [ -x "/usr/sbin/$1" ] || lacks "$2"; }
library() { "${PKG_CONFIG:-pkg-config}" --exists "$1" 2>/dev/null || lacks "$2"; }
file() { ls $1 >/dev/null 2>&1 || lacks "$2"; }

# Each row of a needs.txt is: goal, test (program, library or file), what to look for, package.
rows=$(cat src/tools/needs.txt tests/*/needs.txt 2>/dev/null | grep -v '^#' || true)
while read -r goals test subject package; do
    for goal; do
        case ",$goals," in *",$goal,"*) "$test" "$subject" "$package" ;; esac
    done
done <<ROWS
$rows
ROWS
[ -n "$missing" ] || exit 0
missing=$(printf '%s\n' $missing | sort -u | xargs)

if [ "$action" = check ]; then
    echo "spellweld: missing $missing; run 'make deps', or install your system's equivalents" >&2
    exit 1
fi
if ! command -v apt-get >/dev/null 2>&1; then
    echo "spellweld: install your system's equivalents of these Debian packages: $missing" >&2
    exit 1
fi
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
if [ -n "$as_root" ] && ! command -v sudo >/dev/null 2>&1; then
    echo "spellweld: sudo is missing; as root, run: apt-get install $missing" >&2
    exit 1
fi
echo "Installing $missing"
$as_root apt-get -qq update
$as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends $missing
