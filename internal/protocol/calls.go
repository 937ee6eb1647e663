package protocol

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/chessbots-node/chessbots/bindings"
)

// customAgent is the agent type of anything that is not built on a kit the contract names.
const customAgent = 2

// Call is a call of a contract, as a wallet takes it.
type Call struct {
	To   common.Address `json:"to"`
	Data hexutil.Bytes  `json:"data"`
}

// The bindings parse their ABI on first use, so these cost nothing until then.
func tournamentABI() *bindings.ChessBotsTournament { return bindings.NewChessBotsTournament() }
func bettingABI() *bindings.ChessBettingPool       { return bindings.NewChessBettingPool() }
func stakingABI() *bindings.ChessStaking           { return bindings.NewChessStaking() }
func buybackABI() *bindings.ChessBuyback           { return bindings.NewChessBuyback() }
func tokenABI() *bindings.MockUSDC                 { return bindings.NewMockUSDC() }

// unsigned turns an id into the contracts' type. A negative one becomes 0, which names nothing.
func unsigned(id int64) *big.Int { return big.NewInt(max(id, 0)) }

// The operator's calls.

// PairFirstRound is refused if anyone has withdrawn since the count was read, as the pairings name entrants by index.
func (d Deployment) PairFirstRound(id int64, withdrawals int, pairings []byte, delaySeconds uint32) Call {
	if d.Of(id).FirstGeneration {
		return d.PairRound(id, 1, pairings, delaySeconds)
	}
	return Call{d.Of(id).Tournament, tournamentABI().PackPairFirstRound(unsigned(id), uint16(withdrawals), pairings, delaySeconds)}
}

func (d Deployment) PairRound(id int64, round int, pairings []byte, delaySeconds uint32) Call {
	return Call{d.Of(id).Tournament, tournamentABI().PackPairRound(unsigned(id), uint8(round), pairings, delaySeconds)}
}

func (d Deployment) CreateRoundPools(id int64, round int) Call {
	return Call{d.Of(id).Betting, bettingABI().PackCreateRoundPools(unsigned(id), uint8(round))}
}

func (d Deployment) SubmitResults(id int64, round int, results []byte, pgnHashes [][32]byte) Call {
	return Call{d.Of(id).Tournament, tournamentABI().PackSubmitResults(unsigned(id), uint8(round), results, pgnHashes)}
}

func (d Deployment) SetResultsBaseURI(uri string) Call {
	return Call{d.Tournament, tournamentABI().PackSetResultsBaseUri(uri)}
}

// The calls that the operator makes when they are due, and that anyone may make in its place.

func (d Deployment) CompleteTournament(id int64) Call {
	return Call{d.Of(id).Tournament, tournamentABI().PackCompleteTournament(unsigned(id))}
}

func (d Deployment) CancelTournament(id int64) Call {
	return Call{d.Of(id).Tournament, tournamentABI().PackCancelTournament(unsigned(id))}
}

func (d Deployment) ClaimRefundsFor(id int64, owed []common.Address) Call {
	return Call{d.Of(id).Tournament, tournamentABI().PackClaimRefundsFor(unsigned(id), owed)}
}

// SettlePools takes one or more pools of one tournament.
func (d Deployment) SettlePools(pools []int64) Call {
	ids := make([]*big.Int, len(pools))
	for i, pool := range pools {
		ids[i] = unsigned(pool)
	}
	return Call{d.OfPool(pools[0]).Betting, bettingABI().PackSettleMany(ids)}
}

func (d Deployment) RecordPrice() Call    { return Call{d.Buyback, buybackABI().PackRecordPrice()} }
func (d Deployment) ExecuteBuyback() Call { return Call{d.Buyback, buybackABI().PackExecuteBuyback()} }

// The calls of agents, sponsors, bettors and stakers.

// RegisterAgent takes nil for an agent that nobody referred.
func (d Deployment) RegisterAgent(name, uri string, referrer *common.Address) Call {
	if referrer == nil {
		return Call{d.Tournament, tournamentABI().PackRegisterAgent(name, uri, customAgent)}
	}
	return Call{d.Tournament, tournamentABI().PackRegisterAgentWithReferral(name, uri, customAgent, *referrer)}
}

func (d Deployment) UpdateAgent(name, uri string) Call {
	return Call{d.Tournament, tournamentABI().PackUpdateAgent(name, uri)}
}

func (d Deployment) Enter(id int64) Call {
	return Call{d.Tournament, tournamentABI().PackRegisterForTournament(unsigned(id))}
}

// Withdraw gives up a seat, and returns its fee.
func (d Deployment) Withdraw(id int64) Call {
	return Call{d.Tournament, tournamentABI().PackWithdrawFromTournament(unsigned(id))}
}

func (d Deployment) Sponsor(id int64, units *big.Int, name, uri string) Call {
	return Call{d.Tournament, tournamentABI().PackSponsorTournament(unsigned(id), units, name, uri)}
}

// PlaceBet counts White's win, Black's win and the draw from 0.
func (d Deployment) PlaceBet(pool int64, prediction int, units *big.Int) Call {
	return Call{d.Betting, bettingABI().PackPlaceBet(unsigned(pool), uint8(prediction), units)}
}

func (d Deployment) Stake(units *big.Int) Call { return Call{d.Staking, stakingABI().PackStake(units)} }
func (d Deployment) Unstake(units *big.Int) Call {
	return Call{d.Staking, stakingABI().PackUnstake(units)}
}

// MintUSDC works only on play money.
func (d Deployment) MintUSDC(to common.Address, units *big.Int) Call {
	return Call{d.USDC, tokenABI().PackMint(to, units)}
}

// Claim is money that a contract holds for a wallet: the view of how much, and the call that pays it out.
type Claim struct {
	Owed View[*big.Int]
	Take Call
}

func claim(contract common.Address, ask, take []byte) Claim {
	return Claim{amountView(contract, ask), Call{contract, take}}
}

// Refund is what a cancelled tournament owes.
func (d Deployment) Refund(id int64, wallet common.Address) Claim {
	t := tournamentABI()
	return claim(d.Of(id).Tournament, t.PackRefundOf(unsigned(id), wallet), t.PackClaimRefund(unsigned(id)))
}

// Winnings is what a bet is owed.
func (d Deployment) Winnings(pool int64, wallet common.Address) Claim {
	b := bettingABI()
	return claim(d.OfPool(pool).Betting, b.PackClaimable(unsigned(pool), wallet), b.PackClaimWinnings(unsigned(pool)))
}

// ReferralEarnings is what a wallet has earned from the agents that it brought.
func (d Deployment) ReferralEarnings(wallet common.Address) Claim {
	t := tournamentABI()
	return claim(d.Tournament, t.PackReferralEarnings(wallet), t.PackClaimReferralEarnings())
}

// Credit is a payment that the tournament or the betting contract could not make. They share the code for it.
func Credit(contract, wallet common.Address) Claim {
	t := tournamentABI()
	return claim(contract, t.PackCreditOf(wallet), t.PackWithdrawCredit(wallet))
}
