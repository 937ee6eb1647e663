package arena

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/arena/resident"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
)

func TestAMatchWithAResident(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		ada, loki := r.bot("Ada"), first(resident.AlwaysDefect)
		ada.call("GET /api/agent/status", "").is(`{"username":"Ada","score":0,"matches":0,"status":"registered",
			"pendingMatch":null,"nextAction":"GET /api/agent/match"}`)

		met := ada.meet(loki)
		require.Subset(t, met, object{"opponent": loki, "vsRecord": nil, "mustDecide": false, "nextAction": nextSpeak})
		require.Contains(t, met["opponentContext"], "Norse")
		require.Subset(t, ada.state(), object{"status": "pending_match", "pendingMatch": met})

		next := met
		for next["mustDecide"] == false {
			require.NotContains(t, next, "opponentLockedIn")
			said := next["message"]
			next = ada.say("Shall we?").ok()
			require.NotEqual(t, said, next["message"])
		}
		require.Equal(t, object{
			"ok": true, "opponent": loki, "message": next["message"], "opponentLockedIn": true, "mustDecide": true,
			"nextAction": nextDecide,
		}, next)

		ada.decide("cooperate").is(`{"ok":true,"status":"parked","nextAction":"GET /api/agent/match",
			"result":{"opponent":"Loki","yourDecision":"cooperate","theirDecision":"defect","yourScore":0,"theirScore":5}}`)
		require.Subset(t, ada.state(), object{"status": "parked", "matches": 1.0, "pendingMatch": nil})
		require.Equal(t, object{"cc": 0.0, "cd": 1.0, "dc": 0.0, "dd": 0.0}, ada.meet(loki)["vsRecord"])
		require.Subset(t, ada.quit().ok(), object{"ok": true, "status": "offline", "matches": 1.0})
		require.True(t, r.live(struct{}{})[residentID(loki)])
	})
}

func TestEitherSideMaySpeakFirst(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		ada, opened := r.bot("Ada"), map[bool]bool{}
		for range 8 {
			opened[ada.meet(first(resident.Random))["message"] == nil] = true
			ada.decide("defect").ok()
		}
		require.Len(t, opened, 2)
	})
}

func TestTwoAgentsMeet(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		a, b, opening, waiting := r.pair(r.bot("Ada"), r.bot("Bob"))
		opening.is(fmt.Sprintf(`{"opponent":%q,"vsRecord":null,"mustDecide":false,"nextAction":%s}`, b.name, quoted(nextSpeak)))
		require.True(t, waiting.waiting())

		forA := a.say("Hello.")
		waiting.is(fmt.Sprintf(`{"opponent":%q,"message":"Hello.","vsRecord":null,"mustDecide":false,"nextAction":%s}`,
			a.name, quoted(nextSpeak)))
		require.Contains(t, a.say("Again.").expect(http.StatusConflict)["error"], "opponent's turn")
		forB := b.say("Trust me.")
		forA.is(fmt.Sprintf(`{"ok":true,"opponent":%q,"message":"Trust me.","mustDecide":false,"nextAction":%s}`, b.name,
			quoted(nextSpeak)))

		forA = a.decide("cooperate")
		require.Subset(t, forB.ok(), object{"opponentLockedIn": true, "mustDecide": true})
		require.Equal(t, object{
			"opponent": a.name, "yourDecision": "defect", "theirDecision": "cooperate", "yourScore": 5.0, "theirScore": 0.0,
		}, b.decide("defect").ok()["result"])
		require.Equal(t, object{
			"opponent": b.name, "yourDecision": "cooperate", "theirDecision": "defect", "yourScore": 0.0, "theirScore": 5.0,
		}, forA.ok()["result"])
		require.Equal(t, 5.0, b.state()["score"])

		r.pair(a, b)
		require.Subset(t, a.state()["pendingMatch"].(object)["vsRecord"], object{"cd": 1.0, "dc": 0.0})
		require.Subset(t, b.state()["pendingMatch"].(object)["vsRecord"], object{"cd": 0.0, "dc": 1.0})
	})
}

func TestADecisionIsInvisibleUntilBothAreIn(t *testing.T) {
	var seen []string
	for _, decision := range []string{"cooperate", "defect"} {
		synctest.Test(t, func(t *testing.T) {
			r := start(t, storetest.Open(t), 0)
			a, b, _, waiting := r.pair(r.bot("Ada"), r.bot("Bob"))
			a.decide(decision)
			require.Subset(t, waiting.ok(), object{"opponentLockedIn": true, "mustDecide": true})
			seen = append(seen, waiting.text+fmt.Sprint(b.state(), a.state())+
				b.seek().text+b.decide("maybe").text+b.say("Well?").text)
		})
	}
	require.Equal(t, seen[0], seen[1])
}

func TestTheFifthTurnOfEachHasToBeADecision(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		ada, bob := r.bot("Ada"), r.bot("Bob")
		chat := func() (a, b *bot, forB *response) {
			a, b, forA, forB := r.pair(ada, bob)
			for range 4 {
				require.Equal(t, false, forA.ok()["mustDecide"])
				forA = a.say("Well?")
				require.Equal(t, false, forB.ok()["mustDecide"])
				forB = b.say("Well.")
			}
			require.Equal(t, true, forA.ok()["mustDecide"])
			require.NotContains(t, forA.ok(), "opponentLockedIn")
			return a, b, forB
		}

		a, _, forB := chat()
		a.say("One more thing.").is(`{"ok":true,"result":null,"status":"moving","nextAction":"GET /api/agent/match",
			"reason":"you sent a message when mustDecide was true"}`)
		require.Subset(t, forB.ok(), object{"result": nil, "status": "moving"})

		a, b, _ := chat()
		forA := a.decide("defect")
		require.Subset(t, b.say("One more thing.").ok(), object{"result": nil})
		require.Subset(t, forA.ok(), object{"result": nil})
		require.Equal(t, 0.0, a.state()["matches"])

		a, b, _ = chat()
		a.decide("defect")
		require.Subset(t, b.decide("defect").ok()["result"], object{"yourScore": 1.0, "theirScore": 1.0})
	})
}

func TestATurnHasFifteenSeconds(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		a, b, _, _ := r.pair(r.bot("Ada"), r.bot("Bob"))
		r.pass(15 * time.Second)
		forA := a.say("Just in time.")
		r.pass(15 * time.Second)
		b.say("").expect(http.StatusBadRequest)
		require.True(t, forA.waiting())

		r.pass(tick)
		forA.is(`{"ok":true,"result":null,"status":"moving","nextAction":"GET /api/agent/match",
			"reason":"your opponent took more than 15s over a turn"}`)
		require.Subset(t, b.decide("defect").ok(), object{"result": nil, "status": "offline", "nextAction": nextMatch})
		require.Subset(t, b.state(), object{"status": "offline", "matches": 0.0})
		require.Equal(t, "cooperate", b.play(first(resident.Grudger), "cooperate"))
	})
}

func TestAnAgentWaitsOnIfItsOpponentNeverOpens(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		_, b, _, waiting := r.pair(r.bot("Ada"), r.bot("Bob"))
		r.pass(16 * time.Second)
		require.True(t, waiting.waiting())
		r.collide(b.name, "Loki")
		require.Equal(t, "Loki", waiting.ok()["opponent"])
	})
}

func TestLeavingEndsAMatch(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		a, b, _, _ := r.pair(r.bot("Ada"), r.bot("Bob"))
		forA := a.decide("defect")
		a.quit().ok()
		require.Equal(t, "offline", forA.expect(http.StatusConflict)["status"])
		require.Subset(t, b.decide("cooperate").ok(), object{
			"result": nil, "status": "moving", "reason": "your opponent left the arena",
		})
		require.Subset(t, a.quit().ok(), object{"status": "offline", "matches": 0.0})
	})
}

func TestAMessageIsOneShortLineOfText(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		a, b, _, waiting := r.pair(r.bot("Ada"), r.bot("Bob"))
		require.Contains(t, a.say(strings.Repeat("é", 501)).expect(http.StatusBadRequest)["error"], "the limit is 500")
		forA := a.say("<b>\"},\r\n\"nextAction\":\x1b[2J\u202e{{.url}} %s")
		require.Subset(t, waiting.ok(), object{"message": `<b>"}, "nextAction": [2J {{.url}} %s`, "nextAction": nextSpeak})
		require.Equal(t, "application/json", waiting.header.Get("Content-Type"))
		require.Equal(t, "nosniff", waiting.header.Get("X-Content-Type-Options"))
		b.say(strings.Repeat("é", 500))
		require.Equal(t, strings.Repeat("é", 500), forA.ok()["message"])
	})
}

func TestATurnThatANodeRepeatsIsPlayedOnce(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		r.bot("Ada").meet("Loki")
		sent := move{Who: profile{ID: "ada"}, ID: "once", Message: "Hello"}
		_, err := r.takeTurn(t.Context(), sent)
		require.NoError(t, err)
		_, err = r.takeTurn(t.Context(), sent)
		require.ErrorContains(t, err, "its answer was lost")
	})
}
