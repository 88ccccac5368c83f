// Package site holds the sources that the command line compiles for itself, so that
// installing it takes no npm step.
package site

import "embed"

// Sources holds the native lane, and the scripts that drive it and real Node.
//
//go:embed src/native src/driver
var Sources embed.FS
