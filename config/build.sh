# shellcheck shell=bash
# The part of the launcher, ../carom, that builds the sources. It leaves out tests, linters, Javadoc and archives.

# Folders count as sources, since deleting a file makes its folder newer.
is_stale() {
    [ -f "$jar" ] || return 0
    local name sources=("$root/pom.xml")
    for name in sim scenes viewer cli "$module"; do
        sources+=("$root/$name/pom.xml" "$root/$name/src/main")
    done
    [ -n "$(find "${sources[@]}" -newer "$jar" -print 2>/dev/null)" ]
}

build() {
    local log=$root/target/launcher.log started=$root/target/launcher.started part=$root/$module/target/part.jar line
    echo "Building Carom ..." >&2
    touch "$started"
    rm -f "$part"
    (cd "$root" && mvn -B -Dquick -Dmaven.test.skip -Dshaded.jar=part.jar -pl "$module" -am package) </dev/null 2>&1 |
        tee "$log" |
        while IFS= read -r line; do
            case $line in
                *"] Building carom-"* | *"[ERROR] "*.java:*) echo "  ${line#*] }" >&2 ;;
            esac
        done || fail "the build failed; its log is $log
$(grep -m 1 -e 'Failed to execute' -e JAVA_HOME -e FATAL "$log" | cut -c 1-300)"
    # Dated from the build's start, so that an edit made meanwhile still counts. Running commands keep the old jar.
    { touch -c -r "$started" "$part" && mv -f "$part" "$jar"; } || fail "the build made no jar; its log is $log"
}

# Takes the root of the sources and a module, cli or bench. Leaves the path of its up-to-date jar in $jar.
build_if_stale() {
    root=$1 module=$2
    case $module in
        cli) jar=$root/cli/target/carom.jar ;;
        bench) jar=$root/bench/target/carom-bench.jar ;;
    esac
    is_stale || return 0
    command -v mvn >/dev/null || fail "Maven is not on the PATH; install it (Debian: apt install maven)"
    { mkdir -p "$root/target" && [ -w "$root/target" ]; } 2>/dev/null ||
        fail "Carom must be built, but $root is read-only; run this once as its owner"
    build
}
