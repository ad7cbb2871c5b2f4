#!/bin/sh
# Double-click this to start Yardzee on a Mac. docs/computers.md has the steps.
root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)

# Where python.org's installer and Homebrew put Python, whatever the shell's profile says.
export PATH="$PATH:/usr/local/bin:/opt/homebrew/bin"
# iCloud can mark the files in .venv as hidden, and Python then skips the one that points here.
export PYTHONPATH="$root/src"

if [ ! -f "$root/scripts/run" ]; then
    echo "This file works only inside Yardzee's folder. Put it back, and double-click it there."
elif sh "$root/scripts/run" serve "$@"; then
    exit 0
fi
printf '\nPress Return when you have read this. '
read -r _
exit 1
