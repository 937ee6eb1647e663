package eval

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	pollEvery    = 250 * time.Millisecond
	requestLimit = 20 * time.Second
	// outageLimit lets a run outlast a restart of its node.
	outageLimit = time.Minute
)

// Remote has a node deal the matches to a key's own bot, which plays them by the league's routes or tools.
type Remote struct {
	URL, APIKey string
	// Opened is called once the bot's next match will be the plan's first.
	Opened func()
}

// Run opens an evaluation, and reports each of its matches as it ends.
func (r Remote) Run(ctx context.Context, plan Plan, report func(Transcript) error) error {
	var evaluation league.Evaluation
	request := league.EvaluationRequest{GameID: plan.Game.ID, Matches: plan.Matches, Seed: plan.Seed}
	if err := r.call(ctx, http.MethodPost, "/v1/evaluations", request, &evaluation); err != nil {
		return err
	}
	path := "/v1/evaluations/" + evaluation.ID
	// If this fails, the node closes the evaluation once it has gone unread for a while.
	defer func() { _ = r.call(context.WithoutCancel(ctx), http.MethodDelete, path, nil, new(any)) }()
	r.Opened()
	for done := 0; done < plan.Matches; {
		if err := r.get(ctx, path, &evaluation); err != nil {
			return err
		}
		var match league.Summary
		if done < len(evaluation.MatchIDs) {
			if err := r.get(ctx, "/v1/matches/"+evaluation.MatchIDs[done], &match); err != nil {
				return err
			}
		}
		if !match.Terminal {
			wait.Sleep(ctx, pollEvery, nil)
			continue
		}
		done++
		transcript, err := r.transcript(ctx, match, done)
		if err != nil {
			return err
		}
		if err := report(transcript); err != nil {
			return err
		}
	}
	return nil
}

func (r Remote) transcript(ctx context.Context, match league.Summary, number int) (Transcript, error) {
	own := slices.IndexFunc(match.Players, func(p league.Player) bool { return !p.House })
	if own < 0 {
		return Transcript{}, fmt.Errorf("the node's match %q has no seat for the bot", match.MatchID)
	}
	t := Transcript{
		Match: number, MatchID: match.MatchID, GameID: match.GameID, GameVersion: match.GameVersion,
		SecretSeed: match.SecretSeed, NumPlayers: len(match.Players), PlayerID: own, Winners: match.Winners,
		Result: resultOf(own, match.Winners, match.Players[own].Forfeited), Log: []Entry{},
	}
	if match.Status == void && t.Result != forfeit {
		t.Result = void
	}
	for _, p := range match.Players {
		if p.House && p.Model != "" {
			t.ModelSeats++
		}
	}
	for since := 0; ; {
		var page struct {
			Log  []Entry
			More bool
		}
		if err := r.get(ctx, fmt.Sprintf("/v1/matches/%s/log?limit=1000&sinceStep=%d", match.MatchID, since), &page); err != nil {
			return t, err
		}
		// A page may end within a step, so the next one reads that step again.
		t.Log = append(slices.DeleteFunc(t.Log, func(e Entry) bool { return e.Step >= since }), page.Log...)
		if !page.More || len(page.Log) == 0 {
			return t, nil
		}
		since = page.Log[len(page.Log)-1].Step
	}
}

// refusal is an answer that the same request would get again.
type refusal struct{ error }

// get tries again while the node is busy or away.
func (r Remote) get(ctx context.Context, path string, answer any) error {
	for began := time.Now(); ; {
		err := r.call(ctx, http.MethodGet, path, nil, answer)
		if _, refused := errors.AsType[refusal](err); err == nil || refused || time.Since(began) > outageLimit {
			return err
		}
		if !wait.Sleep(ctx, time.Second, nil) {
			return ctx.Err()
		}
	}
}

func (r Remote) call(ctx context.Context, method, path string, body, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	var payload []byte
	if body != nil {
		payload = game.JSON(body)
	}
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimRight(r.URL, "/")+path, bytes.NewReader(payload))
	if err != nil {
		return err
	}
	// A match is read as a spectator, since its routes would take the key for a player's token.
	if strings.HasPrefix(path, "/v1/evaluations") {
		request.Header.Set("Authorization", "Bearer "+r.APIKey)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return fmt.Errorf("reach the node: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return json.NewDecoder(response.Body).Decode(answer)
	}
	var failure struct{ Error struct{ Message string } }
	_ = json.NewDecoder(response.Body).Decode(&failure) // A proxy's refusal is not JSON, and its status has to do.
	err = fmt.Errorf("the node answered %s with %d: %q", path, response.StatusCode, failure.Error.Message)
	if response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= http.StatusInternalServerError {
		return err
	}
	return refusal{err}
}
