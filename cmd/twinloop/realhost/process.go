package realhost

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// command prepares a process that ends with its context, and takes its children along.
func command(ctx context.Context, folder, executable string, args ...string) *exec.Cmd {
	if path, err := filepath.Abs(executable); err == nil {
		executable = path
	}
	cmd := exec.CommandContext(ctx, executable, args...)
	cmd.Dir, cmd.SysProcAttr = folder, ownGroup()
	cmd.Cancel = func() error { return killGroup(cmd.Process) }
	cmd.WaitDelay = 5 * time.Second // for children that hold its output open
	return cmd
}

// An output keeps the start of what a process writes.
type output struct {
	limit   int
	onWrite func(text string, full bool)

	mutex sync.Mutex
	text  strings.Builder
}

func (o *output) Write(data []byte) (int, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	room := o.limit - o.text.Len()
	o.text.Write(data[:min(len(data), room)])
	if o.onWrite != nil {
		o.onWrite(o.text.String(), len(data) > room)
	}
	return len(data), nil
}

func (o *output) String() string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.String()
}
