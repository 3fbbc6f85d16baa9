#!/bin/sh
# Adds the game, where it now lies, to this user's applications menu.
set -eu
folder=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
{
  grep -Ev '^(Exec|Icon)=' "$folder/rummy.desktop"
  printf 'Path=%s\nExec=env ./rummy\nIcon=%s/icon.png\n' "$folder" "$folder"
} >"$menu/rummy-500.desktop"
printf 'Added. To undo it, delete %s\n' "$menu/rummy-500.desktop"
