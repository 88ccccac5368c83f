#!/bin/sh
# Runs all tests. Given Go and Node.js 20 or later, it installs the rest where it can.
set -eu
cd "$(dirname "$0")/.."

./build.sh # also installs the npm packages

missing=$(node tests/browser/missing.mjs)
if [ -n "$missing" ]; then
	echo "Installing $missing"
	as_root=
	[ "$(id -u)" = 0 ] || as_root="sudo -n"
	# shellcheck disable=SC2086 # both are lists of words
	if ! { $as_root apt-get update -qq && $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing; }; then
		cat >&2 <<-END

			The tests need these browsers: $missing
			  Debian:  sudo apt-get install $missing
			  Fedora:  sudo dnf install chromium firefox
			  macOS:   brew install --cask google-chrome firefox
			For a browser that is not on PATH, set TWINLOOP_CHROME or TWINLOOP_FIREFOX to its executable.
		END
		exit 1
	fi
fi

go test ./...
# One file at a time: a browser that is starved of CPU runs its timers late.
find tests -name '*.test.mjs' | sort | xargs node --test --test-concurrency=1 --test-reporter=spec
