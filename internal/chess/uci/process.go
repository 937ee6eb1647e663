package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	debianGames  = "/usr/games" // often left off PATH
	maxLineBytes = 16 << 10     // the rest of a longer line is dropped
	writeLimit   = time.Second
	quitLimit    = 500 * time.Millisecond
)

var errSilent = errors.New("no answer came")

func findProgram(command string) (string, error) {
	if command == "" {
		return "", errors.New("no engine was named")
	}
	path, err := exec.LookPath(command)
	if errors.Is(err, exec.ErrNotFound) && filepath.Base(command) == command {
		if path, err = exec.LookPath(filepath.Join(debianGames, command)); err != nil {
			return "", fmt.Errorf("the engine %q is not on PATH or in %s: install it, or give its path", command, debianGames)
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("the engine %q does not exist", command)
	}
	if err != nil {
		return "", fmt.Errorf("the engine %q cannot be run: %w", command, errors.Unwrap(err))
	}
	return path, nil
}

// A process is a running program, spoken to in lines by one goroutine at a time.
type process struct {
	cmd       *exec.Cmd
	stdin     *os.File
	replies   chan []string // the words of each line that matters; closed when its output ends
	lastWords atomic.Value  // its latest other line, which often says why it died
	readers   sync.WaitGroup
	killed    chan struct{}
	kill      func() // ends the process and its children, and waits; may be called again
}

func startProcess(path string, args []string) (*process, error) {
	p := &process{cmd: exec.Command(path, args...), replies: make(chan []string, 16), killed: make(chan struct{})}
	// A pipe of our own, for its write deadline.
	input, stdin, err := os.Pipe()
	if err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", path, err)
	}
	defer input.Close()
	p.cmd.Stdin, p.stdin = input, stdin
	stdout, outErr := p.cmd.StdoutPipe()
	stderr, errErr := p.cmd.StderrPipe()
	startOwnGroup(p.cmd)
	if err := errors.Join(outErr, errErr, p.cmd.Start()); err != nil {
		stdin.Close()
		return nil, fmt.Errorf("cannot start %s: %w", path, err)
	}
	p.readers.Go(func() {
		readLines(stdout, p.hear)
		close(p.replies)
	})
	p.readers.Go(func() { readLines(stderr, p.remember) })
	p.kill = sync.OnceFunc(p.end)
	return p, nil
}

func readLines(r io.Reader, handle func(line string)) {
	lines := bufio.NewReaderSize(r, maxLineBytes)
	for dropping := false; ; {
		line, more, err := lines.ReadLine()
		if err != nil {
			return
		}
		if !dropping {
			handle(string(line))
		}
		dropping = more
	}
}

func (p *process) hear(line string) {
	words := strings.Fields(line)
	if len(words) == 0 || !slices.Contains([]string{"id", "option", "uciok", "readyok", "bestmove"}, words[0]) {
		p.remember(line)
		return
	}
	select {
	case p.replies <- words:
	case <-p.killed:
	}
}

func (p *process) remember(line string) {
	if line = strings.TrimSpace(line); line != "" {
		p.lastWords.Store(line)
	}
}

// send reports no error: a process that has died or stopped reading shows it in the await that follows.
func (p *process) send(lines ...string) {
	_ = p.stdin.SetWriteDeadline(time.Now().Add(writeLimit))
	_, _ = p.stdin.WriteString(strings.Join(lines, "\n") + "\n")
}

// await returns the next line that starts with keyword. It shows those before it to skipped, which may be nil.
func (p *process) await(ctx context.Context, keyword string, limit time.Duration, skipped func([]string)) ([]string, error) {
	timeout := time.After(limit)
	for {
		select {
		case words, alive := <-p.replies:
			switch {
			case !alive:
				return nil, p.obituary()
			case words[0] == keyword:
				return words, nil
			case skipped != nil:
				skipped(words)
			}
		case <-timeout:
			return nil, fmt.Errorf("%w in %s of waiting for %s", errSilent, limit.Round(time.Millisecond), keyword)
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

func (p *process) obituary() error {
	p.kill()
	if words := p.lastWords.Load(); words != nil {
		return fmt.Errorf("it ended (%s) after saying %.200q", p.cmd.ProcessState, words)
	}
	return fmt.Errorf("it ended (%s)", p.cmd.ProcessState)
}

// quit lets the engine leave by itself, as some save what they have learned.
func (p *process) quit() {
	p.send("quit")
	_, _ = p.await(context.Background(), "", quitLimit, nil) // no line matches: this waits for its output to end
	p.kill()
}

func (p *process) end() {
	close(p.killed)
	killGroup(p.cmd.Process) // before Wait, which frees its id for another process
	p.stdin.Close()

	// Wait closes the pipes. Its last words are read first, unless a child that left the group holds them open.
	read := make(chan struct{})
	go func() {
		p.readers.Wait()
		close(read)
	}()
	select {
	case <-read:
	case <-time.After(quitLimit):
	}
	_ = p.cmd.Wait() // how it ended is in ProcessState
	<-read
}
