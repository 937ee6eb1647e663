package arena

import (
	"net/http"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/arena/dilemma"
	"github.com/chessbots-node/chessbots/casual/arena/resident"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

func TestScoresAndGrudgesOutliveARestart(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		ada, grudger, mirror := r.bot("Ada"), first(resident.Grudger), first(resident.TitForTat)
		require.Equal(t, "cooperate", ada.play(grudger, "defect"))
		require.Equal(t, "defect", ada.play(grudger, "cooperate"))
		require.Equal(t, "cooperate", ada.play(mirror, "defect"))
		r.collide("Loki", grudger)
		ada.meet(mirror)
		r.stop()

		r = start(t, r.cfg.Store, 0)
		ada.rig = r
		require.Subset(t, ada.state(), object{"score": 10.0, "matches": 3.0, "status": "offline"})
		require.Subset(t, ada.decide("defect").ok(), object{"result": nil, "nextAction": nextMatch})
		require.Equal(t, object{"cc": 0.0, "cd": 1.0, "dc": 1.0, "dd": 0.0}, ada.meet(grudger)["vsRecord"])
		require.Subset(t, ada.decide("cooperate").ok()["result"], object{"theirDecision": "defect"})
		require.Equal(t, "defect", ada.play(mirror, "cooperate"))
		require.Equal(t, "cooperate", ada.play(mirror, "cooperate"))
		require.Equal(t, "cooperate", r.bot("Bob").play(grudger, "cooperate"), "a grudge is against one opponent")
		require.Equal(t, dilemma.Record{}.After(dilemma.Cooperate, dilemma.Defect),
			r.residents[residentID(grudger)].record(r.residents[residentID("Loki")]))
	})
}

func TestAHistoryBetweenAgentsIsInMemoryOnlyWhileBothAreOnTheField(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		ada, bob := r.bot("Ada"), r.bot("Bob")
		for met, leaver := range []*bot{bob, ada, bob} {
			opener, other, opening, _ := r.pair(ada, bob)
			if met > 0 {
				require.Subset(t, opening.ok()["vsRecord"], object{"dd": float64(met)})
			}
			opener.decide("defect")
			other.decide("defect").ok()
			leaver.quit().ok()
			r.mu.Lock()
			for _, agent := range r.agents {
				assert.Empty(t, agent.records)
			}
			r.mu.Unlock()
		}
	})
}

func TestAResultIsStoredBeforeAnyoneHearsIt(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		a, b, _, _ := r.pair(r.bot("Ada"), r.bot("Bob"))
		release := make(chan struct{})
		go func() {
			_ = r.cfg.Store.Write(t.Context(), func(*store.Tx) error { <-release; return nil })
		}()
		forA, forB := a.decide("defect"), b.decide("cooperate")
		leaving := b.quit()
		r.pass(2 * DefaultTurnLimit)
		require.True(t, forA.waiting() && forB.waiting() && leaving.waiting())
		require.NotContains(t, a.state(), "lastResult")

		close(release)
		synctest.Wait()
		require.Subset(t, forA.ok()["result"], object{"yourScore": 5.0})
		require.Subset(t, leaving.ok(), object{"status": "offline", "matches": 1.0})
	})
}

func TestAStoreThatFailsGivesNoResultAndNo401(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		ada := r.bot("Ada")
		ada.meet("Loki")
		require.NoError(t, r.cfg.Store.Exec(t.Context(), `DROP TABLE arena_records`))
		require.Subset(t, ada.decide("defect").ok(), object{"result": nil, "reason": "the node could not store the result"})
		require.Nil(t, ada.meet("Loki")["vsRecord"])
		require.Equal(t, 0.0, ada.state()["score"])

		require.NoError(t, r.cfg.Store.Exec(t.Context(), `DROP TABLE arena_players`))
		require.NotContains(t, ada.seek().expect(http.StatusServiceUnavailable)["error"], "arena_players")
	})
}

func TestTheHallOfFameRanksByAverageFromAHundredGames(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		ada := r.bot("Ada")
		r.bot("Bob")
		for id, row := range map[string][]any{
			"ada": {300, 99, 32}, "bob": {500, 200, 200}, "resident:loki": {900, 300, 0}, "resident:pan": {495, 99, 0},
		} {
			require.NoError(t, r.cfg.Store.Exec(t.Context(),
				`UPDATE arena_players SET score = $1, games = $2, cooperations = $3 WHERE id = $4`,
				append(slices.Clone(row), id)...))
		}
		require.Equal(t, 2.0, r.send("GET /api/halloffame", "", "").ok()["total"])
		ada.play(first(resident.AlwaysCooperate), "cooperate")

		const (
			adas = `{"label":"Ada","strategy":"external","totalScore":303,"avgScore":3.03,
				"games":100,"coopPct":33,"isLive":true,"isExternal":true}`
			lokis = `{"label":"Loki","strategy":"resident","totalScore":900,"avgScore":3,
				"games":300,"coopPct":0,"isLive":true,"isExternal":false}`
			bobs = `{"label":"Bob","strategy":"external","totalScore":500,"avgScore":2.5,
				"games":200,"coopPct":100,"isLive":false,"isExternal":true}`
		)
		for query, expected := range map[string]string{
			"?page=&pageSize=":          `{"total":3,"entries":[` + adas + "," + lokis + "," + bobs + `]}`,
			"?page=2&pageSize=2":        `{"total":3,"entries":[` + bobs + `]}`,
			"?humansOnly=1":             `{"total":2,"entries":[` + adas + "," + bobs + `]}`,
			"?page=9223372036854775807": `{"total":3,"entries":[]}`,
		} {
			r.send("GET /api/halloffame"+query, "", "").is(expected)
		}
	})
}
