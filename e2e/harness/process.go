package harness

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Process is a program that runs beside a test, and is killed when the test ends.
type Process struct {
	// Log has its standard output and error.
	Log *Log
	// Done is closed once it has exited.
	Done chan struct{}
	cmd  *exec.Cmd
	err  error
}

// Start starts a command. Its output is shown if the test fails, and a data race in it fails the test.
func Start(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{Log: new(Log), Done: make(chan struct{}), cmd: cmd}
	cmd.Stdout, cmd.Stderr = p.Log, p.Log
	require.NoError(t, cmd.Start())
	go func() {
		defer close(p.Done)
		p.err = cmd.Wait()
	}()
	t.Cleanup(func() {
		p.Kill()
		assert.NotContains(t, p.Log.String(), "DATA RACE")
		if t.Failed() {
			t.Logf("%s:\n%s", cmd.Args, p.Log)
		}
	})
	return p
}

// Kill ends the process with SIGKILL.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill()
	<-p.Done
}

// Signal sends the process a signal.
func (p *Process) Signal(signal os.Signal) error { return p.cmd.Process.Signal(signal) }

// Wait returns how the process exited.
func (p *Process) Wait() error {
	<-p.Done
	return p.err
}

// Running reports whether the process has yet to exit.
func (p *Process) Running() bool {
	select {
	case <-p.Done:
		return false
	default:
		return true
	}
}

// PID returns the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }
