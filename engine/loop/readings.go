package loop

import (
	"math"
	"time"
)

// A Clock is one of the ways in which a script learns the time.
type Clock uint8

// The clocks, numbered as in site/src/native/runtime/clock.ts.
const (
	DateClock Clock = iota
	PerformanceClock
	DeadlineClock // of an idle callback
	EventClock
	FrameClock
	clocks
)

// A Reading is what a clock of a real host showed to a script, in milliseconds.
type Reading struct {
	Agent uint8
	Clock Clock
	Value float64
}

// A Timekeeper is a Chooser that also says what the clocks show.
type Timekeeper interface {
	Readings() []Reading
}

// givenClock is one clock of one agent, as a Timekeeper has it.
type givenClock struct {
	values []float64
	read   int
	start  time.Duration // the agent's time at the first reading
}

func givenClocks(chooser Chooser) (given map[Reading]*givenClock) {
	keeper, ok := chooser.(Timekeeper)
	if !ok {
		return nil
	}
	given = map[Reading]*givenClock{}
	for _, reading := range keeper.Readings() {
		key := Reading{Agent: reading.Agent, Clock: reading.Clock}
		if given[key] == nil {
			given[key] = &givenClock{}
		}
		given[key].values = append(given[key].values, reading.Value)
	}
	return given
}

// Reading returns what a clock shows to a script: the next of the readings that the run
// was given, or else the model's own. Virtual time keeps up with the given ones.
func (a *Agent) Reading(clock Clock, own float64) float64 {
	c := a.Run.given[Reading{Agent: a.id, Clock: clock}]
	if c == nil {
		return own
	}
	if c.read == 0 {
		c.start = a.Now
	}
	if c.read == len(c.values) { // it runs on from the last
		last := c.values[c.read-1]
		if clock > PerformanceClock {
			return own
		}
		return max(last, c.values[0]+Milliseconds(a.Now-c.start))
	}
	value := c.values[c.read]
	c.read++
	if elapsed := value - c.values[0]; clock <= PerformanceClock && elapsed > 0 && elapsed < Milliseconds(a.Run.Limits.Time) {
		a.Now = max(a.Now, c.start+time.Duration(elapsed*float64(time.Millisecond)))
	}
	return value
}

// A reading takes three places at the start of a schedule: a negative number for its
// agent and clock, and the two halves of its bits, since a page's integers hold only 53.
const readingSize = 3

// WithReadings returns the Answers of a Schedule that also gives these readings.
func WithReadings(readings []Reading, answers []int) []int {
	all := make([]int, 0, readingSize*len(readings)+len(answers))
	for _, r := range readings {
		bits := math.Float64bits(r.Value)
		all = append(all, -1-int(r.Agent)*int(clocks)-int(r.Clock), int(bits>>32), int(uint32(bits)))
	}
	return append(all, answers...)
}

// Readings implements Timekeeper.
func (s *Schedule) Readings() (readings []Reading) {
	for rest := s.Answers; len(rest) >= readingSize && rest[0] < 0 && rest[0] != AnswersParser; rest = rest[readingSize:] {
		which, value := -1-rest[0], math.Float64frombits(uint64(rest[1])<<32|uint64(uint32(rest[2])))
		if math.IsNaN(value) || math.IsInf(value, 0) {
			break
		}
		readings = append(readings, Reading{uint8(which / int(clocks)), Clock(which % int(clocks)), value})
	}
	s.first = readingSize * len(readings)
	return readings
}
