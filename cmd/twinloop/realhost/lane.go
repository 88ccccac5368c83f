package realhost

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"sync"
	"time"

	"github.com/evanw/esbuild/pkg/api"
)

// A window shows the page of site/src/driver/page.ts.
type window interface {
	// inPage and inFrame evaluate an expression that gives a string. inFrame does so
	// in the snippet's document, but out of the snippet's sight.
	inPage(ctx context.Context, expression string) (string, error)
	inFrame(ctx context.Context, expression string) (string, error)

	// focus makes the page the focused one, until done is called.
	focus(ctx context.Context) (done func(), err error)

	// mouse moves the mouse, and may click, as a user would.
	mouse(ctx context.Context, to point, click bool) error
}

type point struct{ X, Y int }

// The frame stands at the window's origin. Below it is room to rest the mouse.
const (
	frameWidth, frameHeight   = 800, 600
	windowWidth, windowHeight = frameWidth, frameHeight + 10
	frameDepth                = 2 // the snippet's frame is inside one that holds the policy
)

var (
	errNoFrame = errors.New("the snippet's frame is gone")
	errSilent  = errors.New("the page no longer answers")
)

var usesFocus = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)focus|blur`) })

func lanePage() (string, error) {
	script, err := bundle("src/driver/page.ts", api.ES2022)
	// In a script element, the markup in the script's strings could hide its end tag.
	quoted, _ := json.Marshal(script)
	return fmt.Sprintf(`<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; width: %dpx; height: %dpx"><script>eval(%s)</script>`,
		frameWidth, frameHeight, quoted), err
}

// Functions to evaluate.
const (
	loaded = `() => new Promise((resolve) => document.readyState === "complete" ? resolve(true) : onload = () => resolve(true))`
	aim    = `(selector) => {
		const element = document.querySelector(selector);
		if (!element?.getClientRects().length) return null;
		const middle = () => {
			const { x, y, width, height } = element.getClientRects()[0];
			return { x: Math.floor(x + width / 2), y: Math.floor(y + height / 2) };
		};
		const hit = ({ x, y }) => document.elementFromPoint(x, y);
		if (!hit(middle())) element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
		return hit(middle()) && middle();
	}`
)

// evaluate calls a function in the browser. Arguments and result travel as JSON.
func evaluate(ctx context.Context, where func(context.Context, string) (string, error), result any, function string, args ...any) error {
	list, err := json.Marshal(append([]any{}, args...))
	if err != nil {
		return err
	}
	text, err := where(ctx, fmt.Sprintf(`{ const value = (%s)(...%s); value?.then?.(JSON.stringify) ?? JSON.stringify(value) }`, function, list))
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(text), result)
}

// Run runs a snippet in the native lane.
func (b *browser) Run(ctx context.Context, s *Snippet) (Run, error) {
	w, err := b.take(ctx)
	if err != nil {
		return Run{}, err
	}
	// Runs that need the focus take turns, so the others do without.
	if len(s.plan.Clicks) > 0 || usesFocus().MatchString(s.Source) {
		done, err := w.focus(ctx)
		defer done()
		if err != nil {
			return Run{}, err
		}
	}
	// The lane has limits of its own, unless the snippet has brought its whole page to a halt.
	limit := time.Duration(1+len(s.plan.Clicks)) * (s.patience() + 30*time.Second)
	ctx, cancel := context.WithTimeoutCause(ctx, limit, errSilent)
	defer cancel()
	run, err := drive(ctx, w, s)
	if errors.Is(err, errSilent) {
		return Run{Cut: &silent}, nil
	}
	if err == nil {
		b.release(w)
	}
	return run, err
}

func drive(ctx context.Context, w window, s *Snippet) (run Run, err error) {
	var pause struct {
		Click       string
		Observation json.RawMessage
	}
	err = evaluate(ctx, w.inPage, &pause, "driver.start", s.plan)
	for err == nil && pause.Observation == nil {
		var target *point
		if err := evaluate(ctx, w.inFrame, &target, aim, pause.Click); err != nil {
			return run, err
		}
		next := "driver.next"
		if target == nil {
			run.Cut, next = unclickable(pause.Click), "driver.stop"
		} else if err := w.mouse(ctx, *target, true); err != nil {
			return run, err
		}
		err = evaluate(ctx, w.inPage, &pause, next)
	}
	if err == nil && len(s.plan.Clicks) > 0 {
		err = w.mouse(ctx, point{0, windowHeight - 1}, false) // or the next snippet would start under it
	}
	run.Observation = pause.Observation
	return run, err
}
