#!/bin/sh
# Fails when a layer of src/ includes a later one, or a library that is not its own.
set -u
layers='base content world battle game view bot record store fx music ui plain term cli'
later=$layers
faults=$(
    for layer in $layers; do
        later=${later#"$layer"}
        later=${later# }
        for other in $later; do
            grep -rsn "#include \"$other/" "src/$layer"
        done
    done
    for folder in src/*/; do
        folder=${folder#src/}
        case " $layers tools " in *" ${folder%/} "*) ;; *) echo "src/$folder is no layer" ;; esac
    done
    grep -rnE '#include <(n?curses|term)\.h>' src | grep -v '^src/term/'
    grep -rn '#include <sqlite3.h>' src | grep -v '^src/store/'
    grep -rn '#include <pcre2.h>' src | grep -v '^src/content/'
)
[ -z "$faults" ] && exit 0
printf '%s\nThese includes point the wrong way; the order is: %s\n' "$faults" "$layers" >&2
exit 1
