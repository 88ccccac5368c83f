package trace

// chunkSize steps are allocated at a time. One growing slice would leave its
// outgrown copies behind, and wasm memory never shrinks.
const chunkSize = 1024

// A Trace is the record of one run.
type Trace struct {
	Sources []Source
	Sites   []Site
	Texts   []string

	// Previews is the number of steps at the start that show values.
	Previews int32

	chunks []*[chunkSize]Step
	length int32

	labels    map[string]int32
	lastLabel string // a chain of callbacks has one label, which then needs no hashing
	lastIndex int32
}

// New returns an empty trace of the snippet.
func New(snippet Source, previews int32) *Trace {
	return &Trace{Previews: previews, Sources: []Source{snippet}, Sites: []Site{{}}, Texts: []string{""}, labels: map[string]int32{}}
}

// Len returns the number of steps.
func (t *Trace) Len() int32 { return t.length }

// At returns step i.
func (t *Trace) At(i int32) *Step { return &t.chunks[uint32(i)/chunkSize][uint32(i)%chunkSize] }

// Append adds a step and returns its index.
func (t *Trace) Append(step Step) int32 {
	i := t.length
	if int(i) == len(t.chunks)*chunkSize {
		t.chunks = append(t.chunks, new([chunkSize]Step))
	}
	t.length++
	*t.At(i) = step
	return i
}

// Truncate forgets all but the first n steps.
func (t *Trace) Truncate(n int32) { t.length = n }

// AddText stores text and returns its index.
func (t *Trace) AddText(text string) int32 {
	if text == "" {
		return 0
	}
	t.Texts = append(t.Texts, text)
	return int32(len(t.Texts) - 1)
}

// AddLabel is AddText for a text that recurs, which it stores once.
func (t *Trace) AddLabel(label string) int32 {
	if label != t.lastLabel {
		index, ok := t.labels[label]
		if !ok {
			index = t.AddText(label)
			t.labels[label] = index
		}
		t.lastLabel, t.lastIndex = label, index
	}
	return t.lastIndex
}

// AddSite stores site and returns its index.
func (t *Trace) AddSite(site Site) int32 {
	t.Sites = append(t.Sites, site)
	return int32(len(t.Sites) - 1)
}

// AddSource stores a source that was made at run time and returns its index.
func (t *Trace) AddSource(source Source) int32 {
	t.Sources = append(t.Sources, source)
	return int32(len(t.Sources) - 1)
}
