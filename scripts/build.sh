# Shared by ./play, ./test and ./tool, each of which sets $root to the project's folder first.

fail() {
  echo "$1" >&2
  exit 1
}

bin=${JAVA_HOME:+$JAVA_HOME/bin/}
java=${bin}java
jar=$root/host/target/shade-verse.jar

require_toolchain() {
  local version
  version=$("${bin}javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p') || true
  [ -n "$version" ] || fail "Shade Verse needs a JDK, 17 or newer, and there is no javac in ${JAVA_HOME:-the PATH}."
  [ "$version" -ge 17 ] || fail "Shade Verse needs JDK 17 or newer, and ${bin}javac is older."
  command -v mvn >/dev/null || fail "Shade Verse needs Maven to build, and there is no mvn in the PATH."
}

# One checksum of the names and contents of all files below the given paths. Unlike a date, it notices a deleted
# file, and is not fooled by switching branches.
fingerprint() {
  { find "$@" -type f -exec cksum {} + 2>/dev/null || true; } | LC_ALL=C sort | cksum
}

# Each covers a step's inputs and its outputs, since ./test or a bare mvn may have rewritten the outputs.
teavm_fingerprint() {
  fingerprint pom.xml {sim,net,art,gfx,view,web,game}/{pom.xml,src/main/java} game/target/teavm
}
host_fingerprint() {
  fingerprint pom.xml {sim,net,art,gfx,view,web,game,site,host}/{pom.xml,src/main} "$jar"
}
tools_fingerprint() {
  host_fingerprint
  fingerprint tools/{pom.xml,src/main,target/classes,target/classpath.txt}
}

is_fresh() {
  [ "$("$1_fingerprint")" = "$(cat "target/$1.stamp" 2>/dev/null)" ]
}

stamp() {
  mkdir -p target
  for step in "$@"; do "${step}_fingerprint" >"target/$step.stamp"; done
}

# Builds "host" or "tools" if it is stale, with no tests or checks. TeaVM, the slow step, runs only if Java changed.
build() (
  cd "$root"
  is_fresh "$1" && exit
  require_toolchain
  [ -w . ] || fail "Shade Verse builds in its own folder, and $root is not writable."
  phase=prepare-package
  is_fresh teavm && phase=none
  echo "Building Shade Verse. The first time takes a minute or two." >&2
  mvn --batch-mode --quiet --projects "$1" --also-make -Dmaven.test.skip -Dteavm.phase=$phase package >&2 ||
    fail "The build failed; Maven's reason is above."
  stamp teavm host "$1"
)

# Sets CHROMIUM for the tests and tools, to a browser that is installed or that Debian's apt can install.
require_chromium() {
  local candidate
  for candidate in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'; do
    CHROMIUM=$(command -v "$candidate") && export CHROMIUM && return
  done
  [ "${1:-}" = --install ] && install_for_tests chromium ||
    fail "This needs Chromium or Chrome; install one, or set CHROMIUM to its executable."
  require_chromium
}

require_ffmpeg() {
  command -v ffmpeg >/dev/null || install_for_tests ffmpeg || fail "The tests need ffmpeg on the PATH; install it."
}

# Sets POSTGRES_BIN for the tests, to the folder of a PostgreSQL server's programs. Debian keeps them off the PATH.
require_postgres() {
  local initdb
  for initdb in "${POSTGRES_BIN:-}/initdb" "$(command -v initdb)" /usr/lib/postgresql/*/bin/initdb; do
    [ -x "$initdb" ] && POSTGRES_BIN=$(dirname "$initdb") && export POSTGRES_BIN && return
  done
  [ "${1:-}" = --install ] && install_for_tests postgresql ||
    fail "The tests need a PostgreSQL server's programs; install them, or set POSTGRES_BIN to the folder of initdb."
  require_postgres
}

# Fails where there is no apt, or apt cannot install the package.
install_for_tests() {
  command -v apt-get >/dev/null || return
  echo "Installing $1 for the tests." >&2
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" sh -c "apt-get update -qq && apt-get install -qq --yes --no-install-recommends $1" >/dev/null
}
