package rewrite

// A Source is a piece of code, and where it stands in a source of the trace.
type Source struct {
	Index  int32 // into Trace.Sources
	Offset int   // of Text in that source, in bytes
	Text   string
}
