package uci_test

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/chess/uci"
)

const fakeFlag = "be-a-fake-engine"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == fakeFlag {
		runFake(os.Args[2], os.Args[3:])
		syscall.Exit(0) // os.Exit lingers for a second under the race detector.
	}
	m.Run()
}

const fakeGreeting = `id name Fake 1.0
option name Hash type spin default 16 min 1 max 1024
option name Move Overhead type spin default 10 min 0 max 5000
option name Ponder type check default false
option name Style type combo default Solid var Solid var Very Wild
option name Book File type string default <empty>
option name Clear Hash type button
option name type
uciok`

// runFake is an engine that writes down all it is told. The nth to start has the nth fault, or else the last.
// The faults of a search spare the first, which is the trial, unless the engine is "broken".
func runFake(dir string, faults []string) {
	var transcript *os.File
	n := -1
	for err := os.ErrExist; os.IsExist(err); {
		n++
		transcript, err = os.OpenFile(filepath.Join(dir, strconv.Itoa(n)), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	}
	fmt.Fprintln(transcript, os.Getpid())
	fault := faults[min(n, len(faults)-1)]
	if fault == "not-uci" {
		fmt.Fprintln(os.Stderr, "usage: fake [--uci]")
		syscall.Exit(2)
	}

	var moves []string
	tried := false
	answer := func() {
		g, _ := rules.Replay(moves)
		move, _ := g.Parse(g.Legal()[0])
		fmt.Print("bestmove ", move.UCI, " ponder 0000\r\n")
	}
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		fmt.Fprintln(transcript, input.Text())
		if fault == "mute" {
			continue
		}
		if fault == "babbles" {
			fmt.Print(strings.Repeat("info string bestmove a1a1\n\xff\x00\n\n", 1000))
			fmt.Println(strings.Repeat("x", 1<<20) + "bestmove a1a1")
			fmt.Fprintln(os.Stderr, strings.Repeat("bestmove a1a1\n", 10_000))
		}
		words := strings.Fields(input.Text())
		for fault == "loads-at-"+words[0] {
			if _, err := os.Stat(dir + "-loaded"); err == nil {
				break
			}
			time.Sleep(tick)
		}
		switch words[0] {
		case "uci":
			fmt.Println(fakeGreeting)
		case "isready":
			fmt.Println("readyok")
		case "ucinewgame":
			if fault == "hangs-early" && tried {
				time.Sleep(time.Minute)
			}
		case "position":
			moves = words[min(3, len(words)):]
		case "stop":
			if fault == "ponders" {
				answer()
			}
		case "quit":
			return
		case "go":
			if !tried && fault != "broken" {
				tried = true
				answer()
				continue
			}
			switch fault {
			case "crashes", "broken":
				fmt.Fprintln(os.Stderr, "out of memory")
				syscall.Exit(3)
			case "hangs":
				time.Sleep(time.Minute)
			case "floods":
				for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(time.Millisecond) {
					fmt.Println("readyok\ninfo depth 1")
				}
			case "cheats":
				fmt.Println("bestmove e2e5")
			case "passes":
				fmt.Println("bestmove")
			case "ponders":
			case "babbles":
				answer()
				answer()
			default:
				answer()
			}
		}
	}
}

// fakes is a family of fake engines, numbered as they start.
type fakes struct {
	t      *testing.T
	dir    string
	config uci.Config
}

func newFakes(t *testing.T, faults ...string) *fakes {
	self, err := os.Executable()
	require.NoError(t, err)
	f := &fakes{t: t, dir: t.TempDir()}
	f.config = uci.Config{Command: self, Args: append([]string{fakeFlag, f.dir}, faults...)}
	t.Cleanup(func() {
		for n := range f.started() {
			assert.Eventually(t, func() bool { return !f.alive(n) }, patience, tick, "engine %d was left running", n)
		}
	})
	return f
}

func (f *fakes) open() *uci.Pool { return open(f.t, f.config) }

func (f *fakes) started() int {
	files, err := os.ReadDir(f.dir)
	require.NoError(f.t, err)
	return len(files)
}

// transcript is an engine's process id and then the lines that it has read, so far.
func (f *fakes) transcript(n int) []string {
	data, _ := os.ReadFile(filepath.Join(f.dir, strconv.Itoa(n)))
	return strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
}

func (f *fakes) finishLoading() { require.NoError(f.t, os.WriteFile(f.dir+"-loaded", nil, 0o600)) }

// heard returns the lines with a prefix that an engine has read since its trial search, or since its start if it had none.
func (f *fakes) heard(n int, prefix string) (lines []string) {
	transcript := f.transcript(n)[1:]
	trial := slices.IndexFunc(transcript, func(line string) bool { return strings.HasPrefix(line, "go ") })
	for _, line := range transcript[trial+1:] {
		if strings.HasPrefix(line, prefix) {
			lines = append(lines, line)
		}
	}
	return lines
}

func (f *fakes) awaitSearches(n, count int) {
	require.Eventually(f.t, func() bool { return len(f.heard(n, "go ")) >= count }, patience, tick)
}

func (f *fakes) signal(n int, signal os.Signal) error {
	pid, err := strconv.Atoi(f.transcript(n)[0])
	if err != nil {
		return err
	}
	process, err := os.FindProcess(pid)
	if err != nil {
		return err
	}
	return process.Signal(signal)
}

func (f *fakes) alive(n int) bool {
	// An orphan that nobody reaps, as in some containers, still takes signals.
	stat, _ := os.ReadFile(filepath.Join("/proc", f.transcript(n)[0], "stat"))
	return f.signal(n, syscall.Signal(0)) == nil && !strings.Contains(string(stat), ") Z ")
}
