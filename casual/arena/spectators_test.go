package arena

import (
	"encoding/json"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/arena/resident"
)

func (r *rig) look(query string) (s scene, text string) {
	answer := r.send("GET /api/arena"+query, "", "")
	answer.ok()
	require.NoError(r.t, json.Unmarshal([]byte(answer.text), &s))
	return s, answer.text
}

func TestASpectatorKeepsTheFieldMovingForAWhile(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		r.mu.Lock()
		r.places[0].particle.VY = 10
		r.mu.Unlock()
		r.pass(time.Minute)
		before, _ := r.look("")
		require.Zero(t, before.NowMs)
		require.Len(t, before.Places, 100)
		require.Len(t, before.Frames, 1)

		r.pass(time.Minute)
		after, _ := r.look("")
		require.Equal(t, watchFor.Milliseconds(), after.NowMs)
		require.Len(t, after.Frames, maxFrames)
		news, _ := r.look("?since=4800")
		require.Len(t, news.Frames, 2)
		require.Equal(t, []int{149, 150}, []int{news.Frames[0].Y[0], news.Frames[1].Y[0]})
		r.send("GET /api/arena?since=dawn", "", "").expect(http.StatusBadRequest)
	})
}

func TestSpectatorsHearTheTalkAndLearnNoDecisionBeforeTheEnd(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		opener, other, _, _ := r.pair(r.bot("ann"), r.bot("bob"))
		opener.say("<b>trust me</b>")
		other.decide("defect")
		r.pass(frameEvery)
		during, text := r.look("")
		require.Len(t, during.Conversations, 1)
		talk := during.Conversations[0]
		require.Equal(t, []shownLine{{0, "<b>trust me</b>"}}, talk.Lines)
		require.Equal(t, identity{other.name, external}, during.Places[talk.Sides[1].Place])
		require.Equal(t, [][2]int{{talk.Sides[0].Place, talk.Sides[1].Place}}, during.Frames[len(during.Frames)-1].Pairs)
		require.NotRegexp(t, `"defect"|"decision"|"score"|"over":true`, text)

		opener.decide("cooperate").ok()
		for range 2 * maxResidentsShown {
			r.collide(first(resident.AlwaysDefect), first(resident.Grudger))
			r.pass(2 * residentPause)
		}
		after, _ := r.look("")
		require.Len(t, after.Conversations, maxResidentsShown+1)
		talk.Over = true
		talk.Sides[0].Decision, talk.Sides[0].Score = "cooperate", new(0)
		talk.Sides[1].Decision, talk.Sides[1].Score = "defect", new(5)
		require.Equal(t, talk, after.Conversations[maxResidentsShown])
	})
}
