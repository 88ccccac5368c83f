package realhost

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"time"
)

// A maker is what differs between browsers.
type maker interface {
	// prepare fills a new profile and returns the arguments that start the browser on it.
	prepare(profile, proxy string) (args []string, err error)
	endpoint(announced string) string
	greet(context.Context, *remote) (version string, err error)
	open(ctx context.Context, r *remote, url string) (window, error)
}

// startLimit is generous, since a busy machine can take long.
const startLimit = 2 * time.Minute

// A browser is headless, and has a profile of its own. Each run takes a window,
// since a tab in the background gets no frames.
type browser struct {
	maker   maker
	remote  *remote
	version string
	address string
	undo    []func() error

	mutex sync.Mutex
	idle  []window
}

func openBrowser(ctx context.Context, executable string, m maker) (Host, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, startLimit, fmt.Errorf("%s did not start within %v", executable, startLimit))
	defer cancel()
	b := &browser{maker: m}
	if err := b.start(ctx, executable); err != nil {
		return nil, errors.Join(err, b.Close())
	}
	return b, nil
}

func (b *browser) start(ctx context.Context, executable string) error {
	if err := b.serve(); err != nil {
		return err
	}
	profile, err := os.MkdirTemp("", "twinloop-")
	if err != nil {
		return err
	}
	b.undo = append(b.undo, func() error { return os.RemoveAll(profile) })
	url, err := b.launch(ctx, executable, profile)
	if err != nil {
		return err
	}
	if b.remote, err = dial(ctx, b.maker.endpoint(url)); err != nil {
		return err
	}
	b.undo = append(b.undo, func() error { _ = b.remote.socket.CloseNow(); return nil }) // it may be closed already
	b.version, err = b.maker.greet(ctx, b.remote)
	return err
}

// serve serves the page on loopback. The server is the browser's proxy too, and so
// refuses whatever the browser would fetch on its own account.
func (b *browser) serve() error {
	page, err := lanePage()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	b.address = listener.Addr().String()
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Host != b.address || r.URL.Path != "/" {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = w.Write([]byte(page))
	})}
	go func() { _ = server.Serve(listener) }()
	b.undo = append(b.undo, server.Close)
	return nil
}

// launch starts the browser, and returns the address that it announces.
func (b *browser) launch(ctx context.Context, executable, profile string) (string, error) {
	args, err := b.maker.prepare(profile, b.address)
	if err != nil {
		return "", err
	}
	announcement, announced := regexp.MustCompile(`listening on (ws://\S+)\s`), make(chan string, 1)
	log := &output{limit: 1 << 16}
	log.onWrite = func(text string, _ bool) {
		if match := announcement.FindStringSubmatch(text); match != nil {
			announced <- match[1]
			log.onWrite = nil
		}
	}
	life, end := context.WithCancel(context.Background())
	cmd := command(life, profile, executable, args...)
	cmd.Stderr = log
	// All that it writes goes with the profile. Chromium puts a socket in TMPDIR, whose path must be short.
	cmd.Env = append(cmd.Environ(), "HOME="+profile, "XDG_CONFIG_HOME="+profile, "XDG_CACHE_HOME="+profile, "TMPDIR=.", "MOZ_CRASHREPORTER_DISABLE=1")
	if err := cmd.Start(); err != nil {
		end()
		return "", err
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // it ends by being killed
		_ = killGroup(cmd.Process)
		close(exited)
	}()
	b.undo = append(b.undo, func() error { end(); <-exited; return nil })
	select {
	case url := <-announced:
		return url, nil
	case <-exited:
		return "", errors.New(strings.TrimSpace(fmt.Sprintf("%s quit before it was ready (%v)\n%.1000s", executable, cmd.ProcessState, log)))
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

func (b *browser) Version() string { return b.version }

func (b *browser) Close() error {
	var err error
	for i := len(b.undo) - 1; i >= 0; i-- {
		err = errors.Join(err, b.undo[i]())
	}
	b.undo = nil
	return err
}

// take returns a window that no run is using.
func (b *browser) take(ctx context.Context) (window, error) {
	if w := b.takeIdle(); w != nil {
		return w, nil
	}
	ctx, cancel := context.WithTimeoutCause(ctx, startLimit, errors.New("the browser opened no window"))
	defer cancel()
	w, err := b.maker.open(ctx, b.remote, "http://"+b.address+"/")
	if err != nil {
		return nil, err
	}
	return w, evaluate(ctx, w.inPage, new(bool), loaded)
}

func (b *browser) takeIdle() (w window) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if last := len(b.idle) - 1; last >= 0 {
		w, b.idle = b.idle[last], b.idle[:last]
	}
	return w
}

func (b *browser) release(w window) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.idle = append(b.idle, w)
}
