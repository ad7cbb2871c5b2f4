# Sourced by the other scripts, which set $root. It makes .venv and keeps it up to date.

venv=$root/.venv

fail() {
    echo "$*" >&2
    exit 1
}

suits() {
    # On a Mac this one is too old, or a stub that offers to install Apple's developer tools.
    [ "$(command -v "$1")" != /usr/bin/python3 ] || [ "$(uname -s)" != Darwin ] || return 1
    "$1" "$root/scripts/install.py" --suits >/dev/null 2>&1 </dev/null
}

find_python() {
    for candidate in "$@" python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
        if suits "$candidate"; then
            echo "$candidate"
            return
        fi
    done
    case $(uname -sm) in
        'Darwin x86_64') needed='Python 3.13 (or 3.11 or 3.12) on a Mac with an Intel processor' ;;
        *) needed='Python 3.11 or newer, 64-bit' ;;
    esac
    fail "Yardzee needs $needed.
It is free: get it from https://www.python.org/downloads/, install it, then start Yardzee again."
}

make_venv() {
    python=$(find_python) || exit 1
    "$python" -m venv --clear "$1" >&2 ||
        fail "Could not make $1. On Debian or Ubuntu: sudo apt install python3-venv"
}

# install_project STAMP [EXTRAS]: does nothing while the stamp matches what would be installed.
install_project() {
    python=$(find_python "$venv/bin/python") || exit 1
    "$python" "$root/scripts/install.py" "$@" </dev/null || exit 1
}
