# shellcheck shell=bash
# Sourced by the project's scripts: installs packages and keeps the builds under .build/.
# All that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
builds=$root/.build

# shellcheck disable=SC2034 # Each script uses the lists that it needs.
{
    build_packages=(meson ninja-build pkg-config gcc libc6-dev)
    adapter_packages=(libinih-dev libcsv-dev libenet-dev)
    demo_packages=("${adapter_packages[@]}" libsdl2-dev libstb-dev libepoxy-dev libgl1 libegl1
        libgl1-mesa-dri libopenxr-dev)
    demo_packages+=(libsdl2-ttf-dev libfontconfig-dev fonts-wqy-microhei)
    test_packages=(libcmocka-dev xvfb xauth xdotool)
    bench_packages=(libchipmunk-dev)
}

say() {
    printf '%s\n' "$*" >&2
}

# fail STATUS MESSAGE...
fail() {
    say "${*:2}"
    exit "$1"
}

# locked NAME COMMAND...: runs the command while no other script holds the lock of that name.
locked() {
    mkdir -p "$builds"
    (
        if command -v flock >/dev/null; then
            flock 9
        fi
        # A child that outlives the command must not keep the lock.
        ("${@:2}") 9>&-
    ) 9>"$builds/$1.lock"
}

# Prints those of the packages that are neither installed nor a program on the PATH.
missing_packages() {
    local package
    for package in "$@"; do
        if ! command -v "${package%-build}" >/dev/null &&
            [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
            printf '%s\n' "$package"
        fi
    done
}

install_missing_packages() {
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
    mapfile -t missing < <(missing_packages "$@")
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail 1 "Install these packages as root, then try again: ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi
    say "Installing the missing packages: ${missing[*]}"
    "${apt[@]}" update >&2 || say "The package lists could not be updated; trying the present ones."
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 </dev/null ||
        fail 1 "Could not install: ${missing[*]}"
}

# need PACKAGE...: installs the Debian or Ubuntu packages that are missing. Elsewhere it names them.
need() {
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        locked packages install_missing_packages "$@"
    else
        say "This needs your system's equivalents of these Debian packages: $*"
    fi
}

# configure NAME MESON_OPTION...: sets up .build/NAME, afresh if the options or the compiler changed.
# The caller holds the lock of that name.
configure() {
    local folder=$builds/$1 wanted="$root ${CC-} ${*:2}"
    if [[ -f $folder/build.ninja && -f $folder/options && $(<"$folder/options") == "$wanted" ]]; then
        return
    fi
    rm -rf "$folder"
    meson setup "$folder" "$root" "${@:2}" >"$folder.log" 2>&1 || {
        cat "$folder.log" >&2
        fail 1 "Could not set up the build in $folder."
    }
    printf '%s\n' "$wanted" >"$folder/options"
}

configure_and_compile() {
    local name=$1 options=()
    shift
    while (($# > 0)) && [[ $1 != -- ]]; do
        options+=("$1")
        shift
    done
    configure "$name" "${options[@]}"
    # A log gets warnings and errors only; a terminal gets ninja's one line of progress too.
    if [[ -t 2 ]]; then
        ninja -C "$builds/$name" "${@:2}" >&2
    else
        say "Building in $builds/$name"
        NINJA_STATUS='[%f/%t] ' ninja -C "$builds/$name" "${@:2}" |
            sed -E '/^(\[[0-9]+\/[0-9]+\] |ninja: (Entering|no work))/d' >&2
    fi
}

# build NAME MESON_OPTION... [-- TARGET...]: brings the targets in .build/NAME up to date.
build() {
    locked "$1" configure_and_compile "$@" </dev/null
}

# build_core NAME COMPILER LEVEL [MESON_OPTION...] [-- TARGET...]: the static library alone, in
# .build/core-NAME-OLEVEL. With no pkg-config and no fallback to be had, a stray dependency fails the build.
build_core() {
    CC=$2 PKG_CONFIG=false CMAKE=false build "core-$1-O$3" --werror "--optimization=$3" --wrap-mode=nofallback \
        --default-library=static -Dauto_features=disabled "${@:4}"
}

# run_suites NAME MESON_TEST_OPTION...: runs the tests of a finished build and prints their count.
# The caller holds the lock of that name.
run_suites() {
    local log=$builds/$1/meson-logs/testlog.json status=0
    rm -f "$log"
    meson test -C "$builds/$1" --no-rebuild --print-errorlogs "${@:2}" || status=1
    python3 "$root/.ci/count_tests.py" "$log" || status=1
    return "$status"
}

# Prints the prefix under which Box2D is installed, or nothing.
box2d_prefix() {
    local prefix
    for prefix in ${BOX2D_PREFIX:+"$BOX2D_PREFIX"} /usr/local /usr; do
        if [[ -f $prefix/include/box2d/box2d.h ]]; then
            (cd "$prefix" && pwd)
            return
        elif [[ $prefix == "${BOX2D_PREFIX-}" ]]; then
            say "BOX2D_PREFIX is $prefix, which has no include/box2d/box2d.h."
        fi
    done
}
