package uci

import (
	"bufio"
	"cmp"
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
	// debianGames is often left off PATH.
	debianGames = "/usr/games"
	// maxLineBytes is how much of a line is read. The rest is dropped.
	maxLineBytes = 16 << 10
	writeLimit   = time.Second
	quitLimit    = 2 * time.Second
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
	cmd   *exec.Cmd
	stdin *os.File
	// replies has the words of each line that matters. It is closed when the output ends.
	replies chan []string
	// lastLine is the latest of the other lines, and firstError the first of them since a move to speak of an error.
	// They often say why a process died.
	lastLine, firstError atomic.Pointer[string]
	// lastScore is the latest that it has given, for the side to move.
	lastScore atomic.Pointer[Score]
	readers   sync.WaitGroup
	killed    chan struct{}
	// kill ends the process and its children, and waits for that. It may be called again.
	kill func()
}

// withoutSecrets drops every setting of ours from an environment. Keys, passwords and endpoints with a key in them
// come that way, and an engine is a stranger's program that needs none.
func withoutSecrets(environment []string) []string {
	return slices.DeleteFunc(environment, func(variable string) bool {
		upper := strings.ToUpper(variable)
		return strings.HasPrefix(upper, "CHESSBOTS_") || strings.HasPrefix(upper, "PGPASSWORD=")
	})
}

func startProcess(config Config) (*process, error) {
	path := config.Command
	p := &process{cmd: exec.Command(path, config.Args...), replies: make(chan []string, 16), killed: make(chan struct{})}
	p.cmd.Env = withoutSecrets(os.Environ())
	if config.Background {
		p.cmd.Env = []string{"PATH=" + os.Getenv("PATH")}
	}
	// The pipe is our own, because exec's has no write deadline.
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
	if config.Background {
		lowerPriority(p.cmd.Process)
	}
	p.readers.Go(func() {
		readLines(stdout, p.onLine)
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

func (p *process) onLine(line string) {
	words := strings.Fields(line)
	if score, ok := parseScore(words); ok {
		p.lastScore.Store(&score)
	}
	if len(words) == 0 || !slices.Contains([]string{"id", "option", "uciok", "readyok", "bestmove"}, words[0]) {
		p.remember(line)
		return
	}
	if words[0] == "bestmove" {
		p.firstError.Store(nil)
	}
	select {
	case p.replies <- words:
	case <-p.killed:
	}
}

func (p *process) remember(line string) {
	line = strings.TrimSpace(line)
	if line != "" {
		p.lastLine.Store(&line)
	}
	if strings.Contains(strings.ToLower(line), "error") {
		p.firstError.CompareAndSwap(nil, &line)
	}
}

// send reports no error: a process that has died or stopped reading shows it in the await that follows.
func (p *process) send(lines ...string) {
	_ = p.stdin.SetWriteDeadline(time.Now().Add(writeLimit))
	for _, line := range lines {
		_, _ = p.stdin.WriteString(line + "\n")
	}
}

// await returns the next line that starts with keyword. It shows those before it to skipped, which may be nil.
func (p *process) await(
	ctx context.Context, keyword string, limit time.Duration, skipped func([]string),
) ([]string, error) {
	timeout := time.After(limit)
	for {
		select {
		case words, alive := <-p.replies:
			switch {
			case !alive:
				return nil, p.exitError()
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

func (p *process) exitError() error {
	p.kill()
	if line := cmp.Or(p.firstError.Load(), p.lastLine.Load()); line != nil {
		return fmt.Errorf("it ended (%s) after saying %.200q", p.cmd.ProcessState, *line)
	}
	return fmt.Errorf("it ended (%s)", p.cmd.ProcessState)
}

// quit lets the engine leave by itself, as some save what they have learned.
func (p *process) quit() {
	p.send("quit")
	// No line matches, so this waits for the output to end.
	_, _ = p.await(context.Background(), "", quitLimit, nil)
	p.kill()
}

func (p *process) end() {
	close(p.killed)
	// This comes before Wait, which frees the id for another process.
	killGroup(p.cmd.Process)
	p.stdin.Close()

	// Wait closes the pipes. The last line is read first, unless a child that left the group holds them open.
	read := make(chan struct{})
	go func() {
		p.readers.Wait()
		close(read)
	}()
	select {
	case <-read:
	case <-time.After(quitLimit):
	}
	_ = p.cmd.Wait() // How it ended is in ProcessState.
	<-read
}
