package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/casual/eval"
	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/llm"
)

type leagueCmd struct {
	Eval evalCmd `cmd:"" help:"Measure a model, or your own bot, in unranked matches against the house."`
}

type evalCmd struct {
	Game        string `required:"" placeholder:"ID" help:"A game's id or name, such as chess or \"Spy Hunt\"."`
	Matches     int    `default:"20" placeholder:"N" help:"Matches to play (${default})."`
	Seed        uint32 `default:"1" placeholder:"S" help:"Decides the deals, the seats and the house's chance (${default})."`
	Transcripts string `type:"path" placeholder:"FILE" help:"Gets a JSON line for each match (a new file in this folder)."`

	Model  evalModelFlags `embed:"" group:"A language model, which needs no node"`
	Bot    evalBotFlags   `embed:"" group:"Your own bot, on a node"`
	Output outputFlags    `embed:""`
}

type evalModelFlags struct {
	LLM            string        `name:"llm" placeholder:"URL" help:"OpenAI-compatible endpoint. Its key is CHESSBOTS_LLM_KEY."`
	Model          string        `placeholder:"NAME" help:"The model's name at that endpoint."`
	TurnLimit      time.Duration `default:"120s" help:"Time that a model has for each action."`
	MaxTokensTotal int64         `placeholder:"N" help:"Stop after so many tokens, the house's included."`
	House          houseFlags    `embed:""`
}

type evalBotFlags struct {
	APIKey  string `name:"api-key" placeholder:"KEY" help:"The league key that your bot plays with."`
	Gateway string `default:"http://127.0.0.1:3002" placeholder:"URL" help:"Address of the node (${default})."`
}

// evaluator plays a plan's matches, and reports each as it ends.
type evaluator interface {
	Run(ctx context.Context, plan eval.Plan, report func(eval.Transcript) error) error
}

func (c *evalCmd) Run(ctx context.Context, out io.Writer) error {
	plan, err := c.plan()
	if err != nil {
		return err
	}
	progress := out
	if c.Output.JSON {
		progress = os.Stderr
	}
	budget := &llm.Budget{Limit: c.Model.MaxTokensTotal}
	player, err := c.evaluator(plan, budget, progress)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("eval-%s-%d-%s.jsonl", plan.Game.ID, plan.Seed, time.Now().Format("20060102-150405.000"))
	result := evalResult{GameID: plan.Game.ID, Seed: plan.Seed, Transcripts: cmp.Or(c.Transcripts, name)}
	// The file is emptied only when there is a match to write, so a run that cannot start costs no earlier one.
	file, err := os.OpenFile(result.Transcripts, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return fmt.Errorf("--transcripts: %w", err)
	}
	defer file.Close()
	err = player.Run(ctx, plan, func(t eval.Transcript) error {
		if t.Match == 1 {
			_ = file.Truncate(0) // A pipe cannot be emptied, and need not be.
		}
		result.Add(t)
		fmt.Fprintf(progress, "Match %d of %d, as player %d: %s\n", t.Match, plan.Matches, t.PlayerID, t.Result)
		_, err := fmt.Fprintf(file, "%s\n", game.JSON(t))
		return err
	})
	if errors.Is(err, context.Canceled) {
		err = errors.New("the run was interrupted")
	}
	ended := result.Played() + result.Void
	if ended == 0 {
		if c.Transcripts == "" {
			_ = os.Remove(name) // It is empty.
		}
		return err
	}
	if err != nil {
		err = fmt.Errorf("stopped after %d of %d matches: %w", ended, plan.Matches, err)
	}
	result.Tokens = budget.Used().Total()
	return errors.Join(err, c.Output.print(out, result, func(w io.Writer) { result.describe(w, plan.Game) }))
}

func (c *evalCmd) plan() (eval.Plan, error) {
	if c.Matches < 1 || c.Matches > league.MaxEvaluationMatches {
		return eval.Plan{}, fmt.Errorf("--matches is from 1 to %d, not %d", league.MaxEvaluationMatches, c.Matches)
	}
	g, err := game.Find(games.All(), c.Game)
	if err != nil {
		return eval.Plan{}, fmt.Errorf("--game %w", err)
	}
	return eval.Plan{Game: g, Matches: c.Matches, Seed: c.Seed}, nil
}

func (c *evalCmd) evaluator(plan eval.Plan, budget *llm.Budget, progress io.Writer) (evaluator, error) {
	key := strings.TrimPrefix(strings.TrimSpace(c.Bot.APIKey), "Bearer ")
	switch hasModel := strings.TrimSpace(c.Model.LLM) != ""; {
	case hasModel == (key != ""):
		return nil, errors.New("name one player: a model with --llm URL --model NAME, or your own bot with --api-key KEY")
	case hasModel:
		return c.Model.open(plan, budget)
	case c.Model.House != houseFlags{}:
		return nil, errors.New("your own bot plays the node's house: give --house-llm and --house-model to the node")
	}
	return eval.Remote{URL: strings.TrimSpace(c.Bot.Gateway), APIKey: key, Opened: func() {
		fmt.Fprintf(progress, "Start your bot now, and have it queue for %s. Its next %d matches start at once, and are "+
			"unranked. Any after those are ranked again.\n", plan.Game.ID, plan.Matches)
	}}, nil
}

func (f evalModelFlags) open(plan eval.Plan, budget *llm.Budget) (evaluator, error) {
	switch {
	case strings.TrimSpace(f.Model) == "":
		return nil, errors.New("--llm needs the model's name: add --model")
	case f.TurnLimit <= 0 || f.MaxTokensTotal < 0:
		return nil, errors.New("--turn-limit is more than 0, and --max-tokens-total cannot be negative")
	}
	shared := llm.Config{Seed: new(int64(plan.Seed)), Budget: budget}
	own := shared
	own.URL, own.Model, own.Key = f.LLM, f.Model, os.Getenv(llm.KeyVariable)
	player, err := llm.New(own)
	if err != nil {
		return nil, fmt.Errorf("--llm: %w", err)
	}
	// The player's key goes to no other endpoint.
	if strings.TrimSpace(f.House.HouseLLM) == strings.TrimSpace(f.LLM) {
		shared.Key = own.Key
	}
	house, err := f.House.open(shared)
	return eval.Local{Player: player, House: house, TurnLimit: f.TurnLimit}, err
}

type evalResult struct {
	GameID string `json:"gameId"`
	Seed   uint32 `json:"seed"`
	eval.Tally
	Tokens      int64  `json:"tokens,omitempty"`
	Transcripts string `json:"transcripts"`
}

func (r *evalResult) describe(w io.Writer, g *game.Game) {
	fmt.Fprintln(w, r.String())
	switch {
	case g.OfWords && r.ModelSeats == 0:
		fmt.Fprintln(w, "The house was a script, which ignores talk, so this says little. --house-llm gives it a model.")
	case g.OfWords:
		fmt.Fprintf(w, "A model played %d of the house's %d seats.\n", r.ModelSeats, r.HouseSeats)
	}
	if r.Tokens > 0 {
		fmt.Fprintf(w, "Tokens used: %d\n", r.Tokens)
	}
	fmt.Fprintf(w, "Transcripts: %s\n", r.Transcripts)
}
