#!/bin/sh
# Runs the given cmocka programs side by side, shows the output of those that fail, and counts.
set -u
printf '%s\n' "$@" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} sh -c '
    if "$1" >"$1.log" 2>&1 </dev/null; then echo "ok    $1"
    else
        grep -q "^\[  FAILED  \]" "$1.log" || echo "[  FAILED  ] crashed" >>"$1.log"
        echo "FAIL  $1"; grep -v "^\[ *\(RUN\|OK\) *\]" "$1.log"
    fi' sh {}

passed=0
failed=0
for program; do
    passed=$((passed + $(grep -c '^\[       OK \]' "$program.log")))
    failed=$((failed + $(grep '^\[  FAILED  \] [^0-9]' "$program.log" | sort -u | wc -l)))
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
