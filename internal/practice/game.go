package practice

import (
	"cmp"
	"context"
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/play"
)

// These count practice games in progress: all of them, the house's, and those of one wallet.
const maxGames, maxHouseGames, maxWalletGames = 500, 400, 250

// startGame stores a challenge as accepted, together with its game.
func (s *Service) startGame(ctx context.Context, c challenge) (challenge, error) {
	if err := s.checkGameLimits(c); err != nil {
		return c, err
	}
	last, err := s.lastGame(ctx)
	if err != nil {
		return c, err
	}
	c.Status, c.Game = client.ChallengeAccepted, last+1
	terms, err := s.termsOf(ctx, c)
	if err != nil {
		return c, err
	}
	err = s.host.Start(ctx, c.save, terms)
	s.startUncertain = s.startUncertain || err != nil
	return c, err
}

func (s *Service) checkGameLimits(c challenge) error {
	if s.host.Playing() >= maxGames {
		return refuse(http.StatusTooManyRequests, "too_many_games", "the node has %d practice games, which is its limit", maxGames)
	}
	for _, wallet := range []string{c.Challenger, c.Opponent} {
		who, most := wallet, maxWalletGames
		if wallet == client.HouseWallet {
			who, most = "the house", maxHouseGames
		}
		if len(s.cfg.Engine.LiveOf(wallet)) >= most {
			return refuse(http.StatusTooManyRequests, "too_many_games", "%s is playing %d games already", who, most)
		}
	}
	return nil
}

func (s *Service) termsOf(ctx context.Context, c challenge) (*play.Terms, error) {
	wallets := [2]string{c.Challenger, c.Opponent}
	if c.Color == black || c.Color == random && rand.IntN(2) == 0 {
		wallets = [2]string{c.Opponent, c.Challenger}
	}
	id := catalog.PracticeID(c.Game)
	terms := &play.Terms{
		ID: id, Name: catalog.Name(id), BaseSeconds: c.BaseSeconds, IncrementSeconds: c.IncrementSeconds,
		Opening: strings.Fields(c.Moves),
		Tags:    map[string]string{"Event": "ChessBots practice", "Round": "-", "GameId": catalog.Name(id)},
	}
	for side, tag := range []string{"White", "Black"} {
		player, err := s.player(ctx, wallets[side])
		if err != nil {
			return nil, err
		}
		terms.Players[side], terms.Tags[tag] = player, cmp.Or(player.Name, player.Wallet)
	}
	return terms, nil
}

// player gives a wallet its name and rating, if it is registered.
func (s *Service) player(ctx context.Context, wallet string) (play.Player, error) {
	if wallet == client.HouseWallet {
		// The house waits its turn for the processor, which must not lose it games.
		return play.Player{Wallet: wallet, Name: "House", Untimed: true}, nil
	}
	account, err := s.cfg.Index.Account(ctx, wallet)
	if err != nil || !account.Registered {
		return play.Player{Wallet: wallet}, err
	}
	return play.Player{Wallet: wallet, Name: account.Agent.Name, Rating: account.Agent.Rating}, nil
}
