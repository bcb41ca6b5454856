#!/usr/bin/env bash
# The developers' tools: ./tool bench, ./tool package, ./tool sheet, ./tool ticks, ./tool trailer, ./tool voices. Each takes --help.
set -euo pipefail
root=$(CDPATH='' cd "$(dirname "$0")" && pwd)
source "$root/scripts/build.sh"

case ${1:-} in bench | sheet | trailer) require_chromium ;; esac
build tools
exec "$java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dshadeverse.jar="$jar" -Dshadeverse.work="$root/tools/target" \
  -cp "$root/tools/target/classes:$(cat "$root/tools/target/classpath.txt")" shadeverse.tools.Tool "$@"
