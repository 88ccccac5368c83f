package realhost

import (
	"context"
	"errors"
	"os"
	"path"
)

// chromium speaks https://chromedevtools.github.io/devtools-protocol/.
type chromium struct{}

func (chromium) prepare(profile, proxy string) ([]string, error) {
	args := []string{
		"--headless", "--remote-debugging-port=0", "--user-data-dir=" + profile, "--proxy-server=" + proxy,
		"--no-first-run", "--no-startup-window", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--disable-quic", "--disable-extensions", "--disable-gpu", "--disable-dev-shm-usage",
		"--password-store=basic", "--use-mock-keychain",
		"--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows", "--disable-renderer-backgrounding",
		// A process for each sandboxed frame would cost more than most runs do, as would the
		// pages that make up a window's own interface.
		"--disable-features=IsolateSandboxedIframes,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
	}
	if os.Getuid() == 0 {
		args = append(args, "--no-sandbox") // it refuses to start as root otherwise
	}
	return args, nil
}

func (chromium) endpoint(announced string) string { return announced }

func (chromium) greet(ctx context.Context, r *remote) (string, error) {
	var browser struct{ Product string }
	err := r.call(ctx, "", "Browser.getVersion", object{}, &browser)
	return path.Base(browser.Product), err
}

type chromiumWindow struct {
	*remote
	session string
}

func (chromium) open(ctx context.Context, r *remote, url string) (window, error) {
	var target struct{ TargetID, SessionID string }
	if err := r.call(ctx, "", "Target.createTarget", object{"url": "about:blank", "newWindow": true}, &target); err != nil {
		return nil, err
	}
	if err := r.call(ctx, "", "Target.attachToTarget", object{"targetId": target.TargetID, "flatten": true}, &target); err != nil {
		return nil, err
	}
	w := chromiumWindow{r, target.SessionID}
	size := object{"width": windowWidth, "height": windowHeight, "deviceScaleFactor": 1, "mobile": false}
	return w, errors.Join(
		r.call(ctx, w.session, "Page.navigate", object{"url": url}, nil),
		r.call(ctx, w.session, "Emulation.setDeviceMetricsOverride", size, nil),
		r.call(ctx, w.session, "Emulation.setFocusEmulationEnabled", object{"enabled": true}, nil),
	)
}

func (w chromiumWindow) inPage(ctx context.Context, expression string) (string, error) {
	return w.evaluate(ctx, w.session, "Runtime.evaluate", object{"expression": expression, "awaitPromise": true})
}

type frameTree struct {
	Frame       struct{ ID string }
	ChildFrames []frameTree
}

func (w chromiumWindow) inFrame(ctx context.Context, expression string) (string, error) {
	var page struct{ FrameTree frameTree }
	if err := w.call(ctx, w.session, "Page.getFrameTree", object{}, &page); err != nil {
		return "", err
	}
	tree := page.FrameTree
	for range frameDepth {
		if len(tree.ChildFrames) == 0 {
			return "", errNoFrame
		}
		tree = tree.ChildFrames[0]
	}
	var world struct{ ExecutionContextID int }
	if err := w.call(ctx, w.session, "Page.createIsolatedWorld", object{"frameId": tree.Frame.ID}, &world); err != nil {
		return "", err
	}
	return w.evaluate(ctx, w.session, "Runtime.evaluate", object{"expression": expression, "contextId": world.ExecutionContextID})
}

// focus has nothing to do: each window has been told to act as the focused one.
func (chromiumWindow) focus(context.Context) (func(), error) { return func() {}, nil }

func (w chromiumWindow) mouse(ctx context.Context, to point, click bool) error {
	events := []object{{"type": "mouseMoved"}}
	if click {
		events = append(events,
			object{"type": "mousePressed", "button": "left", "buttons": 1, "clickCount": 1},
			object{"type": "mouseReleased", "button": "left", "clickCount": 1})
	}
	for _, event := range events {
		event["x"], event["y"] = to.X, to.Y
		if err := w.call(ctx, w.session, "Input.dispatchMouseEvent", event, nil); err != nil {
			return err
		}
	}
	return nil
}
