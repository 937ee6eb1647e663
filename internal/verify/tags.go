package verify

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// checkNames returns the players whom the PGN calls by another name than today's. The chain's state has no earlier
// names, so that is a fault only in the first generation, where an agent could not change its own.
func (a audit) checkNames(g game) (renamed []common.Address, err error) {
	// Bytes of a name that are not text turn into question marks or spaces, and not always one for one.
	legible := strings.NewReplacer("?", "", " ", "").Replace
	for side, tagged := range [2]string{g.record.White, g.record.Black} {
		name := rules.TagText(g.players[side].Name)
		if legible(tagged) == legible(name) {
			continue
		}
		if a.Options.FirstGeneration {
			return nil, fmt.Errorf("its %s tag is %q, and the chain has %q", sideNames[side], tagged, name)
		}
		renamed = append(renamed, g.players[side].Wallet)
	}
	return renamed, nil
}

// checkTags holds the PGN to this game of this contract, so that no other game's can stand in for it.
func (a audit) checkTags(g game) error {
	id, r, white, black := g.id, g.record, g.players[0], g.players[1]
	for _, tag := range []struct {
		name      string
		got, want any
	}{
		{"GameId", r.GameID, id.String()}, {"TournamentId", r.TournamentID, a.ID},
		{"Round", r.Round, id.Round}, {"Board", r.Board + 1, id.Index + 1},
		{"ChainId", r.ChainID, a.ChainID}, {"Contract", r.Contract, a.Contract.Hex()},
		{"WhiteWallet", r.WhiteWallet, white.Wallet.Hex()}, {"BlackWallet", r.BlackWallet, black.Wallet.Hex()},
		{"WhiteElo", r.WhiteElo, white.Rating}, {"BlackElo", r.BlackElo, black.Rating},
		{"TimeControl", fmt.Sprintf("%d+%d", r.BaseSeconds, r.IncrementSeconds),
			fmt.Sprintf("%d+%d", a.Terms.BaseTimeSeconds, a.Terms.IncrementSeconds)},
	} {
		if tag.got != tag.want {
			return fmt.Errorf("its %s tag is %v, and the chain has %v", tag.name, tag.got, tag.want)
		}
	}
	return nil
}
