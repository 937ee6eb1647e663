package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/casual/model"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/platform/llm"
)

const houseKeyVariable = "CHESSBOTS_HOUSE_LLM_KEY"

// casualFlags are those of the casual modes.
type casualFlags struct {
	NoCasual             bool `help:"Serve tournaments only, without the casual modes."`
	AllowPrivateWebhooks bool `help:"Let the league call webhooks at private and loopback addresses. For local work only."`

	LeagueTurnLimit time.Duration `default:"120s" help:"Time that a league player has to act, or to redeem an invite."`
	LeagueSeats     int           `default:"500" help:"Most seats in the league's live matches. Its other limits follow."`

	House             houseFlags `embed:""`
	HouseDailyTokens  int64      `default:"1000000" help:"Tokens that the house's model may use in a day, over all nodes."`
	HouseAnswerTokens int        `default:"2000" help:"Most tokens in one of its answers; 0 leaves that to its server."`
}

func (f casualFlags) config() (node.Casual, error) {
	if f.HouseDailyTokens < 1 || f.HouseAnswerTokens < 0 {
		return node.Casual{}, errors.New("--house-daily-tokens is at least 1, and --house-answer-tokens cannot be negative")
	}
	house, err := f.House.open(llm.Config{Key: os.Getenv(llm.KeyVariable), MaxTokens: f.HouseAnswerTokens})
	return node.Casual{
		Off: f.NoCasual, AllowPrivateWebhooks: f.AllowPrivateWebhooks,
		LeagueTurnLimit: f.LeagueTurnLimit, LeagueSeats: f.LeagueSeats,
		House: model.HouseConfig{
			Model: house, Name: strings.TrimSpace(f.House.HouseModel),
			DailyTokens: f.HouseDailyTokens, AnswerTokens: int64(f.HouseAnswerTokens),
		},
	}, err
}

// houseFlags name the language model that plays the house.
type houseFlags struct {
	HouseLLM   string `name:"house-llm" placeholder:"URL" help:"OpenAI-compatible endpoint of a model to play the house."`
	HouseModel string `placeholder:"NAME" help:"That model's name. Its key is read from CHESSBOTS_HOUSE_LLM_KEY."`
}

// open returns nil if no model is named. The key in cfg serves if the house has none of its own.
func (f houseFlags) open(cfg llm.Config) (model.Chatter, error) {
	cfg.URL, cfg.Model = strings.TrimSpace(f.HouseLLM), strings.TrimSpace(f.HouseModel)
	if (cfg.URL == "") != (cfg.Model == "") {
		return nil, errors.New("--house-llm and --house-model go together: give both")
	}
	if cfg.URL == "" {
		return nil, nil
	}
	cfg.Key = cmp.Or(os.Getenv(houseKeyVariable), cfg.Key)
	client, err := llm.New(cfg)
	if err != nil {
		return nil, fmt.Errorf("--house-llm: %w", err)
	}
	return client, nil
}
