package arena

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/arena/field"
)

func TestNoCollisionInTwoMinutesIs408(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		ada := r.bot("Ada")
		waiting := ada.seek()
		r.pass(2 * time.Minute)
		require.True(t, waiting.waiting())
		r.pass(tick)
		waiting.expect(http.StatusRequestTimeout)
		require.Equal(t, "offline", ada.state()["status"])
	})
}

func TestEachConflictSaysWhatToDo(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		ada := r.bot("Ada")
		require.Subset(t, ada.decide("defect").expect(http.StatusConflict),
			object{"status": "registered", "nextAction": nextMatch})

		waiting := ada.seek()
		require.Subset(t, ada.seek().expect(http.StatusConflict), object{"status": "moving", "nextAction": nextWait})
		require.Equal(t, nextWait, ada.say("Anyone?").expect(http.StatusConflict)["nextAction"])

		r.collide("Ada", "Loki")
		require.Subset(t, ada.seek().expect(http.StatusConflict), object{
			"status": "pending_match", "pendingMatch": waiting.ok(), "nextAction": nextSpeak,
		})

		ada.decide("defect").ok()
		require.Subset(t, ada.decide("defect").expect(http.StatusConflict), object{"status": "parked", "nextAction": nextMatch})
		require.Equal(t, 1.0, ada.state()["matches"])
	})
}

func TestAnAgentThatHangsUpMeetsNobodyAndLosesItsPlace(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		ada := r.bot("Ada")
		ada.seek().hangUp()
		r.collide("Ada", "Loki")
		require.Subset(t, ada.state(), object{"status": "moving", "pendingMatch": nil, "nextAction": nextMatch})

		ada.play("Loki", "defect")
		r.pass(time.Minute)
		require.Equal(t, "parked", ada.state()["status"])
		r.pass(tick)
		require.Equal(t, "offline", ada.state()["status"])
		require.NotContains(t, r.live(struct{}{}), "ada")

		stopped := r.clock()
		r.pass(time.Hour)
		require.Equal(t, stopped, r.clock(), "the field moves with nobody on it")
	})
}

func (r *rig) clock() time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.now
}

func TestAnAgentThatHangsUpInAMatchCanPickItUp(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		a, b, _, _ := r.pair(r.bot("Ada"), r.bot("Bob"))
		a.say("Hello.").hangUp()
		require.Subset(t, a.state(), object{"status": "pending_match", "nextAction": nextMatch})
		again := a.seek()
		b.say("Are you there?")
		require.Equal(t, "Are you there?", again.ok()["message"])

		a.decide("cooperate").hangUp()
		b.decide("cooperate").ok()
		require.Subset(t, a.state(), object{"status": "parked", "score": 3.0})
		require.Subset(t, a.state()["lastResult"], object{"opponent": b.name, "theirDecision": "cooperate"})
	})
}

func TestWithEveryPlaceTakenItIs503(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		ada, bob, late := r.bot("Ada"), r.bot("Bob"), r.bot("Late")
		ada.meet("Loki")
		for i := range 98 {
			_, _, err := r.enter(t.Context(), profile{ID: fmt.Sprint(i), Name: fmt.Sprint(i), Entered: true})
			require.NoError(t, err)
		}
		// The last place is that of a resident in a match, who gets to finish it.
		waiting := bob.seek()
		require.Contains(t, late.seek().expect(http.StatusServiceUnavailable)["error"], "full")
		require.Equal(t, "registered", late.state()["status"])
		require.Subset(t, ada.decide("defect").ok()["result"], object{"opponent": "Loki"})

		ada.quit().ok()
		forLate := late.seek()
		r.collide("Bob", "Late")
		require.NotEqual(t, waiting.waiting(), forLate.waiting())
	})
}

func TestAStoppingNodeAnswersThoseWhoWait(t *testing.T) {
	inArena(t, func(_ *testing.T, r *rig) {
		waiting := r.bot("Ada").seek()
		r.stop()
		<-waiting.done
		waiting.expect(http.StatusServiceUnavailable)
	})
}

func TestACollisionComesWithinAboutTenSeconds(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		r.stop()
		copy(r.field.Particles, field.New(len(r.places), rand.New(rand.NewPCG(1, 2))).Particles)
		// Residents wait as agents do, so a minute of theirs gives over a thousand samples.
		var waits []time.Duration
		free := make([]time.Duration, len(r.places))
		for range time.Minute / tick {
			r.step()
			for i, p := range r.places {
				if p.match == nil {
					free[i] += tick
				} else if free[i] > 0 {
					waits, free[i] = append(waits, free[i]), 0
				}
			}
		}
		slices.Sort(waits)
		median, slow := waits[len(waits)/2], waits[len(waits)*95/100]
		t.Logf("of %d waits, the median is %s, the 95th percentile %s and the longest %s", len(waits), median, slow,
			slices.Max(waits))
		require.Less(t, slow, 10*time.Second)
		require.Less(t, slices.Max(free), 30*time.Second)
	})
}
