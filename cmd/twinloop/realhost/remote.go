package realhost

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// A remote is a connection to a browser. The DevTools protocol and WebDriver BiDi
// frame their commands and replies alike.
type remote struct {
	socket  *websocket.Conn
	lastID  atomic.Int64
	waiting sync.Map // from a command's id to its chan reply
	closed  chan struct{}
}

type object = map[string]any

type reply struct {
	ID      int64
	Result  json.RawMessage
	Error   json.RawMessage
	Message string
}

var errGone = errors.New("the browser has quit")

func dial(ctx context.Context, url string) (*remote, error) {
	direct := &http.Client{Transport: &http.Transport{}} // never through the user's proxy
	socket, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: direct})
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(-1) // the native lane bounds its records
	r := &remote{socket: socket, closed: make(chan struct{})}
	go r.listen()
	return r, nil
}

func (r *remote) listen() {
	defer close(r.closed)
	for {
		var answer reply
		if wsjson.Read(context.Background(), r.socket, &answer) != nil {
			return
		}
		if caller, ok := r.waiting.Load(answer.ID); ok {
			caller.(chan reply) <- answer
		}
	}
}

// call sends a command, to a DevTools session if one is named, and decodes its
// result unless that is nil.
func (r *remote) call(ctx context.Context, session, method string, params object, result any) error {
	id, answers := r.lastID.Add(1), make(chan reply, 1)
	r.waiting.Store(id, answers)
	defer r.waiting.Delete(id)
	message := object{"id": id, "method": method, "params": params}
	if session != "" {
		message["sessionId"] = session
	}
	// A write that is cancelled would close the socket for all.
	if wsjson.Write(context.WithoutCancel(ctx), r.socket, message) != nil {
		return errGone
	}
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-r.closed:
		return errGone
	case answer := <-answers:
		if answer.Error != nil {
			return fmt.Errorf("%s: %s %s", method, answer.Error, answer.Message)
		}
		if result == nil {
			return nil
		}
		return json.Unmarshal(answer.Result, result)
	}
}

// An evaluation is what either protocol makes of an expression that gives a string.
type evaluation struct {
	Result           struct{ Value string }
	ExceptionDetails json.RawMessage
}

func (r *remote) evaluate(ctx context.Context, session, method string, params object) (string, error) {
	var e evaluation
	if err := r.call(ctx, session, method, params, &e); err != nil {
		return "", err
	}
	if e.ExceptionDetails != nil {
		return "", fmt.Errorf("the browser could not run the native lane: %.300s", e.ExceptionDetails)
	}
	return e.Result.Value, nil
}
