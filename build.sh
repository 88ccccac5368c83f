#!/bin/sh
# Builds dist/, the whole static site, and packs it into release/. Needs Go and Node.js 20 or later.
set -eu
cd "$(dirname "$0")"
exec go run serve.go -build
