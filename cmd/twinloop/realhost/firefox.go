package realhost

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"sync"
)

// firefox speaks https://w3c.github.io/webdriver-bidi/.
type firefox struct {
	focused *sync.Mutex // is held for the one window that has the focus
}

// Firefox adds its own preferences for automation to these.
const preferences = `
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", %[1]q);
user_pref("network.proxy.http_port", %[2]s);
user_pref("network.proxy.ssl", %[1]q);
user_pref("network.proxy.ssl_port", %[2]s);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("browser.startup.page", 0);
user_pref("browser.newtabpage.enabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

func (firefox) prepare(profile, proxy string) ([]string, error) {
	host, port, err := net.SplitHostPort(proxy)
	if err != nil {
		return nil, err
	}
	args := []string{"--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile}
	return args, os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, preferences, host, port), 0o600)
}

func (firefox) endpoint(announced string) string { return announced + "/session" }

func (firefox) greet(ctx context.Context, r *remote) (string, error) {
	var session struct {
		Capabilities struct{ BrowserVersion string }
	}
	err := r.call(ctx, "", "session.new", object{"capabilities": object{}}, &session)
	return session.Capabilities.BrowserVersion, err
}

type firefoxWindow struct {
	firefox
	*remote
	context string
}

type contextTree struct {
	Context  string
	Children []contextTree
}

func (f firefox) open(ctx context.Context, r *remote, url string) (window, error) {
	f.focused.Lock() // a new window takes the focus
	defer f.focused.Unlock()
	var made contextTree
	if err := r.call(ctx, "", "browsingContext.create", object{"type": "window"}, &made); err != nil {
		return nil, err
	}
	size := object{"width": windowWidth, "height": windowHeight}
	return firefoxWindow{f, r, made.Context}, errors.Join(
		r.call(ctx, "", "browsingContext.navigate", object{"context": made.Context, "url": url, "wait": "complete"}, nil),
		r.call(ctx, "", "browsingContext.setViewport", object{"context": made.Context, "viewport": size}, nil),
	)
}

func (w firefoxWindow) evaluateIn(ctx context.Context, target object, expression string) (string, error) {
	return w.evaluate(ctx, "", "script.evaluate", object{"expression": expression, "target": target, "awaitPromise": true})
}

func (w firefoxWindow) inPage(ctx context.Context, expression string) (string, error) {
	return w.evaluateIn(ctx, object{"context": w.context}, expression)
}

func (w firefoxWindow) inFrame(ctx context.Context, expression string) (string, error) {
	var page struct{ Contexts []contextTree }
	if err := w.call(ctx, "", "browsingContext.getTree", object{"root": w.context}, &page); err != nil {
		return "", err
	}
	tree := contextTree{Children: page.Contexts}
	for range 1 + frameDepth {
		if len(tree.Children) == 0 {
			return "", errNoFrame
		}
		tree = tree.Children[0]
	}
	return w.evaluateIn(ctx, object{"context": tree.Context, "sandbox": "twinloop"}, expression)
}

func (w firefoxWindow) focus(ctx context.Context) (func(), error) {
	w.focused.Lock()
	return w.focused.Unlock, w.call(ctx, "", "browsingContext.activate", object{"context": w.context}, nil)
}

func (w firefoxWindow) mouse(ctx context.Context, to point, click bool) error {
	actions := []object{{"type": "pointerMove", "x": to.X, "y": to.Y}}
	if click {
		actions = append(actions, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
	}
	source := object{"type": "pointer", "id": "mouse", "actions": actions}
	return w.call(ctx, "", "input.performActions", object{"context": w.context, "actions": []object{source}}, nil)
}
