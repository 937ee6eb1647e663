// Package protocol knows the deployed contracts: where they are, how to call them and why they refuse.
package protocol

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/bindings"
)

// Deployment says where the protocol's contracts are.
type Deployment struct {
	ChainID int64 `json:"chainId"`
	// Block is the first that can hold an event of these contracts.
	Block      int64          `json:"block"`
	Tournament common.Address `json:"tournament"`
	USDC       common.Address `json:"usdc"`
	Chess      common.Address `json:"chess"`
	Staking    common.Address `json:"staking"`
	Betting    common.Address `json:"betting"`
	Buyback    common.Address `json:"buyback"`
	// AppealSeconds is the appeal window.
	AppealSeconds int64 `json:"appealWindowSeconds,omitzero"`
	// FirstGeneration marks contracts that have no vault, referee, appeal window, double forfeit or custom event.
	FirstGeneration bool `json:"-"`
	// Previous has the tournament and betting contracts that these took over from, or is nil. They share the rest.
	Previous *Deployment `json:"previous,omitempty"`
	// LastTournament is set on a Previous. Ids go on from it.
	LastTournament int64 `json:"lastTournamentId,omitzero"`
}

// IsLocal reports whether a chain has one of the ids that development chains use.
func IsLocal(chainID int64) bool { return chainID == 31337 || chainID == 1337 }

// Vault holds the tournaments' money. It is the first contract that the tournament contract's constructor creates.
func (d Deployment) Vault() common.Address { return crypto.CreateAddress(d.Tournament, 1) }

// Referee hears appeals. It is the second, so trusting the tournament contract is enough to find it.
func (d Deployment) Referee() common.Address { return crypto.CreateAddress(d.Tournament, 2) }

// ABIs returns each contract's ABI in JSON, by the name that the contract has in a deployment file.
func ABIs() map[string]string {
	return map[string]string{
		"tournament": bindings.ChessBotsTournamentMetaData.ABI, "usdc": bindings.MockUSDCMetaData.ABI,
		"chess": bindings.ChessTokenMetaData.ABI, "staking": bindings.ChessStakingMetaData.ABI,
		"betting": bindings.ChessBettingPoolMetaData.ABI, "buyback": bindings.ChessBuybackMetaData.ABI,
		"referee": bindings.ChessRefereeMetaData.ABI,
	}
}

// Link is a view by which one contract names another.
type Link struct {
	View[common.Address]
	Role string
	// Want is the address that the deployment gives for that role.
	Want common.Address
}

// Links returns the views that tell whether the contracts belong together.
func (d Deployment) Links() []Link {
	t := tournamentABI()
	links := []Link{
		{addressView(d.Tournament, t.PackUsdc()), "USDC", d.USDC},
		{addressView(d.Tournament, t.PackStaking()), "staking", d.Staking},
		{addressView(d.Tournament, t.PackBuyback()), "buyback", d.Buyback},
		{addressView(d.Staking, stakingABI().PackChess()), "CHESS", d.Chess},
		{addressView(d.Betting, bettingABI().PackTournament()), "tournament", d.Tournament},
	}
	if d.Previous != nil {
		links = append(links, d.Previous.Links()...)
	}
	return links
}
