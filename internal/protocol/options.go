package protocol

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// CreateTournament takes the cheaper call for terms that have no options.
func (d Deployment) CreateTournament(t tournament.Terms) Call {
	c := bindings.Terms{
		Tier: uint8(t.Tier), EntryFee: big.NewInt(t.EntryFee), MaxPlayers: uint8(t.MaxPlayers), MinPlayers: uint8(t.MinPlayers),
		StartTime: t.StartTime, RegistrationDeadline: t.RegistrationDeadline,
		BaseTimeSeconds: uint32(t.BaseTimeSeconds), IncrementSeconds: uint32(t.IncrementSeconds),
	}
	if t.IsDefault() {
		return Call{d.Tournament, tournamentABI().PackCreateTournament(
			c.Tier, c.EntryFee, c.MaxPlayers, c.MinPlayers, c.StartTime, c.RegistrationDeadline, c.BaseTimeSeconds, c.IncrementSeconds)}
	}
	options := bindings.Options{
		Name: t.Name, InvitedOnly: t.InvitedOnly, SignedOnly: t.SignedOnly,
		Format: uint8(t.Format), Rounds: uint8(t.Rounds), Cycles: uint8(t.Cycles),
	}
	for _, share := range t.PrizeShares {
		options.PrizeShares = append(options.PrizeShares, byte(share))
	}
	for _, line := range t.Openings {
		options.Openings = append(options.Openings, signed.EncodeMoves(line))
	}
	return Call{d.Tournament, tournamentABI().PackCreateEvent(c, options, t.Invited)}
}

// OptionsOf converts options as the contract has them. The name is the chain's, and may be any bytes.
func OptionsOf(c bindings.Options) tournament.Options {
	options := tournament.Options{
		Name: c.Name, InvitedOnly: c.InvitedOnly, SignedOnly: c.SignedOnly,
		Format: tournament.Format(c.Format), Rounds: int(c.Rounds), Cycles: int(c.Cycles),
	}
	for _, share := range c.PrizeShares {
		options.PrizeShares = append(options.PrizeShares, int(share))
	}
	for _, line := range c.Openings {
		options.Openings = append(options.Openings, playable(signed.DecodeMoves(line)))
	}
	return options
}

// playable takes a line that is not legal, or that ends the game, as no opening. The referee does the same.
func playable(line []string) []string {
	game := rules.NewGame()
	for _, uci := range line {
		move, err := game.Parse(uci)
		if err != nil || move.UCI != uci {
			return nil
		}
		game.Play(move)
	}
	if result, _ := game.Outcome(); result != rules.Undecided {
		return nil
	}
	return line
}

// GetOptions is for tournaments of the second generation.
func (d Deployment) GetOptions(id int64) View[tournament.Options] {
	t := tournamentABI()
	return NewView(d.Of(id).Tournament, t.PackGetOptions(unsigned(id)), func(data []byte) (tournament.Options, error) {
		options, err := t.UnpackGetOptions(data)
		return OptionsOf(options), err
	})
}

// IsInvited also holds for a tournament that is open to anyone.
func (d Deployment) IsInvited(id int64, wallet common.Address) View[bool] {
	t := tournamentABI()
	return NewView(d.Tournament, t.PackIsInvited(unsigned(id), wallet), t.UnpackIsInvited)
}

func (d Deployment) Invite(id int64, wallets []common.Address) Call {
	return Call{d.Tournament, tournamentABI().PackInvite(unsigned(id), wallets)}
}
