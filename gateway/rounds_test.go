package gateway

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func TestARoundsEventsWaitForItsPairings(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mu sync.Mutex
		var names []string
		sent := func() []string {
			mu.Lock()
			defer mu.Unlock()
			return slices.Clone(names)
		}
		r := &rounds{latest: map[int64]pairedRound{}, waiting: map[roundID][]gameEvent{}}
		r.send = func(kind play.EventKind, game *play.Game, _ map[string]bool) {
			mu.Lock()
			defer mu.Unlock()
			names = append(names, fmt.Sprint(catalog.Name(game.ID), " ", []string{"started", "moved", "prompt", "ended"}[kind]))
		}
		d := &indexer.Detail{Tournament: indexer.Tournament{ID: 1}}
		r.indexed = func(_ context.Context, id roundID) *indexer.Detail { return map[int]*indexer.Detail{3: d}[id.number] }
		publish := func(id play.ID, kinds ...play.EventKind) {
			for _, kind := range kinds {
				r.publish(kind, &play.Game{Terms: &play.Terms{ID: id}})
			}
		}
		inRound := func(number int) play.ID { return catalog.IDOf(tournament.GameID{Tournament: 1, Round: number}) }

		publish(inRound(1), play.Started, play.Moved, play.Ended)
		publish(inRound(2), play.Started)
		publish(catalog.PracticeID(3), play.Started)
		require.Equal(t, []string{"p3 started"}, sent())
		r.announced(d, 1)
		require.Equal(t, []string{"t1-r1-g0 started", "t1-r1-g0 moved", "t1-r1-g0 ended"}, sent()[1:])

		time.Sleep(pairingsWithin)
		synctest.Wait()
		publish(inRound(2), play.Moved)
		require.Equal(t, []string{"t1-r2-g0 started", "t1-r2-g0 moved"}, sent()[4:], "an index that is behind stops no game")

		publish(inRound(3), play.Started)
		synctest.Wait()
		require.Equal(t, []string{"t1-r3-g0 started"}, sent()[6:], "pairings that were indexed unannounced hold nothing up")
	})
}
