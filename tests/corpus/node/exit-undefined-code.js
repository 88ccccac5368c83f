// @hosts node node10
// process.exit(undefined) after exitCode was set.
process.exitCode = 3;
process.exit(undefined);
