package gateway_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// subscribeMany asks for tournaments that do not exist, and returns how many it got.
func (w *wire) subscribeMany(count int) (granted int) {
	refusedBefore := len(w.heard("error"))
	for id := range count {
		w.send(fmt.Sprintf(`42["subscribe:tournament",%d]`, 1000+id))
	}
	return count - (len(w.heard("error")) - refusedBefore)
}

func TestHoardedSubscriptionsLeaveEverySpectatorSomeAndAnEntrantAll(t *testing.T) {
	a := newArena(t, 1)
	// This socket is opened before its wallet enters.
	entrant := a.socket(a.token(a.agents[0].Client))
	a.fill(client.GameInProgress)
	entrant.await(`42["round:paired"`)

	hoarders := make([]*wire, 43)
	for i := range hoarders {
		hoarders[i] = a.socket("")
		for id := range 512 {
			hoarders[i].send(fmt.Sprintf(`42["subscribe:tournament",%d]`, 1000+id))
		}
	}
	granted := 0
	for _, hoarder := range hoarders {
		granted += 512 - len(hoarder.heard("error"))
	}
	require.Equal(t, 40*len(hoarders)+20_000, granted)

	// A token that has entered nothing is as good as none.
	spectator := a.socket(a.token(a.agents[4].Client))
	require.Equal(t, 40, spectator.subscribeMany(50))
	require.Contains(t, spectator.ask("subscribe:game", `"t1-r1-g0"`), "too_many_subscriptions")
	require.Equal(t, 512, entrant.subscribeMany(600))

	hoarders[0].ask("unsubscribe:tournament", "1000")
	require.Equal(t, 41, spectator.subscribeMany(50))
	require.NoError(t, hoarders[1].conn.Close())
	testenv.Until(t, "a closed socket's subscriptions are free", func() bool { return spectator.subscribeMany(50) == 50 })
}

func TestUnreadBacklogsAreBoundedInAllAndTheStalestGoesFirst(t *testing.T) {
	a := newArena(t, 0)
	white, _ := a.fill(client.GameInProgress)
	reader := a.socket("")
	reader.ask("subscribe:game", `"t1-r1-g0"`)
	state := reader.await(`42["game:state"`)
	// Each hoarder leaves this many states unread, which is some 400 KiB and so within a socket's own limit.
	states := 400 << 10 / (len(state) + 100)
	hoard := func(token string) *poller {
		p := a.poller(token)
		for some := range slices.Chunk(slices.Repeat([]string{`42["subscribe:game","t1-r1-g0"]`}, states), 400) {
			require.True(t, p.post(some...))
		}
		return p
	}
	entrant, first := hoard(a.token(white.Client)), hoard("")
	hoarders, pongedAt := []*poller{first}, time.Now()
	for first.isOpen() {
		require.Less(t, len(hoarders), 100, "40 MiB wait unread")
		require.True(t, entrant.isOpen())
		// On a slow machine, sessions would otherwise time out and so make room.
		if time.Since(pongedAt) > 10*time.Second {
			pongedAt = time.Now()
			for _, hoarder := range hoarders {
				hoarder.post("3")
			}
		}
		hoarders = append(hoarders, hoard(""))
	}
	require.Greater(t, len(hoarders), 70)
	require.True(t, hoarders[len(hoarders)-1].isOpen())

	require.True(t, entrant.post(`42["game:move",{"gameId":"t1-r1-g0","move":"e4"}]`))
	reader.await(`42["game:move"`)
	var heard string
	for !strings.Contains(heard, "game:move") {
		heard += strings.Join(entrant.poll(), "")
	}
	require.Equal(t, states, strings.Count(heard, "game:state"))
}
