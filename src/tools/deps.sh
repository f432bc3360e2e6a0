#!/bin/sh
# deps.sh check|install GOAL...: finds what the make goals need and this machine lacks.
set -eu
action=$1
shift

missing=
lacks() { missing="$missing $1"; }
program() { command -v "$1" >/dev/null 2>&1 || [ -x "/usr/sbin/$1" ] || lacks "$2"; }
library() { # NAME, or NAME@OLDEST-VERSION
    case $1 in *@*) query="--atleast-version=${1#*@} ${1%@*}" ;; *) query="--exists $1" ;; esac
    eval "${PKG_CONFIG:-pkg-config} $query" 2>/dev/null || lacks "$2"
}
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

# packages.txt has a column for each of these, in this order.
column=0
for installer in 'apt-get install' 'brew install' 'dnf install' 'pacman -S' 'apk add' \
    'pkgin install' 'pkg install' ''; do
    column=$((column + 1))
    ! command -v "${installer%% *}" >/dev/null 2>&1 || break
done
if [ -n "$installer" ]; then
    missing=$(for package in $missing; do
        awk -v name="$package" -v column=$column \
            '$1 == name { name = $column; exit } END { print name }' \
            src/tools/packages.txt
    done | xargs)
fi

if [ "$action" = check ]; then
    echo "spellweld: missing $missing; run 'make deps'" >&2
    exit 1
fi
case $installer in
apt-get*) ;;
brew*)
    echo "Installing $missing"
    exec brew install $missing
    ;;
'')
    echo "spellweld: install your system's equivalents of these Debian packages: $missing" >&2
    exit 1
    ;;
*)
    echo "spellweld: as root, run: $installer $missing" >&2
    exit 1
    ;;
esac
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
if [ -n "$as_root" ] && ! command -v sudo >/dev/null 2>&1; then
    echo "spellweld: sudo is missing; as root, run: apt-get install $missing" >&2
    exit 1
fi
echo "Installing $missing"
$as_root apt-get -qq update
$as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends $missing
