# Sourced by the other scripts, which set $root. It makes .venv and keeps it up to date.

venv=$root/.venv

fail() {
    echo "$*" >&2
    exit 1
}

is_recent_python() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

find_python() {
    for candidate in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
        if is_recent_python "$candidate"; then
            echo "$candidate"
            return
        fi
    done
    fail "Yardzee needs Python 3.11 or newer. Get it from python.org, then run this again."
}

make_venv() {
    python=$(find_python) || exit 1
    "$python" -m venv --clear "$1" >&2 ||
        fail "Could not make $1. On Debian or Ubuntu: sudo apt install python3-venv"
}

pip_install() {
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@") >&2 </dev/null
}

# install_project STAMP [EXTRAS]: does nothing while the stamp matches what would be installed.
install_project() {
    stamp=$venv/.installed-$1
    # The folder counts too, since an editable install points at it.
    wanted=$({ echo "$root" && cat "$root/pyproject.toml" "$root/constraints.txt"; } | cksum)
    if is_recent_python "$venv/bin/python"; then
        [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
    fi
    echo "Setting up Yardzee in $venv ..." >&2
    "$venv/bin/python" -c 'import pip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
        make_venv "$venv"
    # A Python newer than the pins has no wheels for some of them, and would compile NumPy.
    if ! pip_install --constraint constraints.txt --only-binary :all: --editable ".${2:-}" 2>/dev/null; then
        echo "The pinned versions could not be installed. Trying the newest ones ..." >&2
        pip_install --prefer-binary --editable ".${2:-}" ||
            fail "The install failed. It needs the internet: connect, and run this again."
    fi
    # pip compiles the dependencies but not an editable project.
    "$venv/bin/python" -m compileall -q "$root/src" >&2 || true
    echo "$wanted" >"$stamp"
}
