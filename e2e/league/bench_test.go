package league_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// BenchmarkAThousandMatches holds 1,000 chess matches on a dev node, each with a move every 2 s or so and the other
// player in a long poll. It times an action from being sent until the opponent has the view, against the same with
// one match alone, and reads the node's peak memory from Linux's /proc.
func BenchmarkAThousandMatches(b *testing.B) {
	const matches, plies = 1000, 20
	node := harness.NewNode(b, "dev", "--rpc-listen", harness.Address(b), "--bare", "--rate-limit", "0",
		"--league-seats", strconv.Itoa(2*matches))
	cmd := harness.Command(b, node.Args...)
	process := harness.Start(b, cmd)
	testenv.Until(b, "the node is healthy", node.Healthy)
	site := leaguetest.At(b, node.URL)
	site.Client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 2 * matches}}
	idle, moves := peakMB(b, cmd.Process.Pid), 0

	for b.Loop() {
		var alone []time.Duration
		for range 10 {
			alone = append(alone, relay(b, site, 1, plies, 10*time.Millisecond)...)
		}
		slices.Sort(alone)
		loaded := relay(b, site, matches, plies, 2*time.Second)
		median, peak := loaded[len(loaded)/2], peakMB(b, cmd.Process.Pid)
		b.ReportMetric(alone[len(alone)/2].Seconds()*1000, "alone-p50-ms")
		b.ReportMetric(median.Seconds()*1000, "p50-ms")
		b.ReportMetric(loaded[len(loaded)*99/100].Seconds()*1000, "p99-ms")
		b.ReportMetric(float64(median)/float64(alone[len(alone)/2]), "p50/alone")
		b.ReportMetric(idle, "idle-MB")
		b.ReportMetric(peak, "peak-MB")
		require.Less(b, peak, 500.0)
		moves += len(alone) + len(loaded)
	}
	// Unlike the times above, this owes little to whatever else the machine is running. It includes all set-up.
	process.Kill()
	b.ReportMetric((cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()).Seconds()*1000/float64(moves), "cpu-ms/move")
}

// relay plays so many plies of so many matches at once, and returns the sorted times from action to view.
func relay(b *testing.B, site *leaguetest.Site, matches, plies int, think time.Duration) (times []time.Duration) {
	pairs := make([][]*leaguetest.Bot, matches)
	for i := range pairs {
		pairs[i] = leaguetest.Seat(site.Queue("chess", 2)...)
	}
	require.Len(b, site.OK("GET /v1/matches", "", nil).Get("matches"), matches)
	var mu sync.Mutex
	var playing sync.WaitGroup
	for _, pair := range pairs {
		sentAt := new(atomic.Pointer[time.Time])
		for _, bot := range pair {
			playing.Go(func() {
				for {
					view := bot.Read("view?wait=true")
					if view.Is("terminal") {
						return
					}
					if !view.Is("canAct") {
						continue
					}
					if sent := sentAt.Load(); sent != nil {
						took := time.Since(*sent)
						mu.Lock()
						times = append(times, took)
						mu.Unlock()
					}
					time.Sleep(think/2 + rand.N(think))
					legal := view.Get("legalActions").([]any)
					action := legal[rand.IntN(len(legal))]
					if view.Int("step") == plies {
						action = "resign"
					}
					sentAt.Store(new(time.Now()))
					bot.Act(action)
				}
			})
		}
	}
	playing.Wait()
	require.Empty(b, site.OK("GET /v1/matches", "", nil).Get("matches"))
	slices.Sort(times)
	return times
}

func peakMB(b *testing.B, pid int) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		testenv.Missing(b, "/proc")
	}
	kilobytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	require.NoError(b, err)
	return kilobytes / 1024
}
