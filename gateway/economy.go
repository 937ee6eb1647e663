package gateway

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const maxAgentOffset = 100_000

func (g *Gateway) agents(r *request) (any, error) {
	limit, _, err := r.page()
	if err != nil {
		return nil, err
	}
	offset, err := r.Number("offset", 0, 0, maxAgentOffset)
	if err != nil {
		return nil, err
	}
	agents, err := g.cfg.Index.Agents(r.Context(), limit, int(offset))
	return convert(agents, func(a indexer.Agent) client.Agent { return agentView(a, true) }), err
}

func agentView(a indexer.Agent, registered bool) client.Agent {
	return client.Agent{
		Wallet: a.Wallet, Name: a.Name, MetadataURI: a.MetadataURI, AgentType: a.AgentType, EloRating: a.Rating,
		GamesPlayed: a.Won + a.Drawn + a.Lost, GamesWon: a.Won, GamesDrawn: a.Drawn, GamesLost: a.Lost,
		TotalEarnings: client.USDC(a.Earnings), ReferredBy: a.Referrer, Registered: registered,
	}
}

// profile answers for any wallet, since bettors and sponsors are owed money without being agents.
func (g *Gateway) profile(r *request) (any, error) {
	wallet, err := parseWallet(r.PathValue("wallet"))
	if err != nil {
		return nil, err
	}
	a, err := g.cfg.Index.Account(r.Context(), wallet.Hex())
	if err != nil {
		return nil, err
	}
	profile := client.Profile{
		Agent: agentView(a.Agent, a.Registered),
		History: convert(a.History, func(e indexer.Entry) client.PastEntry {
			return client.PastEntry{TournamentID: e.TournamentID, Rank: e.Place, Entry: entryView(e)}
		}),
		StakedChess: tournament.FormatChess(a.Staked), DiscountBps: tournament.DiscountBps(a.Staked),
		OpenBets: []client.Bet{}, Claimable: g.claimableView(a),
	}
	for _, bet := range a.Bets {
		if !bet.Settled {
			profile.OpenBets = append(profile.OpenBets, g.betView(bet, bet.Payout(bet.Prediction, bet.Amount)))
		}
	}
	return profile, nil
}

func (g *Gateway) claimableView(a indexer.Account) client.Claimable {
	var total client.USDC
	owed := func(units int64) client.USDC {
		total += client.USDC(units)
		return client.USDC(units)
	}
	d := g.cfg.Deployment
	view := client.Claimable{
		ReferralEarnings: owed(a.Agent.ReferralEarnings), Bets: []client.Bet{},
		Refunds: convert(a.Refunds, func(r indexer.Refund) client.Refund {
			return client.Refund{TournamentID: r.TournamentID, Amount: owed(r.Amount), Contract: d.Of(r.TournamentID).Tournament.Hex()}
		}),
		Referrals: convert(a.Agent.ReferralsIn(d), func(c indexer.Credit) client.Credit {
			return client.Credit{Contract: c.Contract, Amount: client.USDC(c.Amount)}
		}),
		Credits: convert(a.Credits, func(c indexer.Credit) client.Credit {
			return client.Credit{Contract: c.Contract, Amount: owed(c.Amount)}
		}),
	}
	for _, bet := range a.Bets {
		if owed(bet.Claimable()) > 0 {
			view.Bets = append(view.Bets, g.betView(bet, bet.Claimable()))
		}
	}
	view.Total = total
	return view
}

func (g *Gateway) betView(bet indexer.Bet, payout int64) client.Bet {
	return client.Bet{
		PoolID: bet.ID, GameID: tournament.GameOfPool(bet.ID).String(), Contract: g.cfg.Deployment.OfPool(bet.ID).Betting.Hex(),
		Prediction: predictionName(bet.Prediction), Amount: client.USDC(bet.Amount), Payout: client.USDC(payout),
	}
}

func predictionName(prediction int) string {
	return [...]string{client.WhiteWins, client.BlackWins, client.Draw}[prediction]
}

func (g *Gateway) pools(r *request) (any, error) {
	limit, before, err := r.page()
	if err != nil {
		return nil, err
	}
	status := strings.ToLower(strings.TrimSpace(r.URL.Query().Get("status")))
	filter, known := map[string]indexer.PoolFilter{
		"": indexer.AnyPools, client.PoolOpen: indexer.OpenPools,
		client.PoolClosed: indexer.ClosedPools, client.PoolSettled: indexer.SettledPools,
	}[status]
	if !known {
		return nil, malformed("a pool's status is open, closed or settled, not %.40q", status)
	}
	pools, err := g.cfg.Index.Pools(r.Context(), filter, limit, before)
	return convert(pools, poolView), err
}

// pool takes a pool's id or its game's.
func (g *Gateway) pool(r *request) (any, error) {
	text := r.PathValue("id")
	id, _ := strconv.ParseInt(text, 10, 64)
	if game, err := tournament.ParseGameID(text); err == nil {
		id = game.PoolID()
	}
	pool, err := g.cfg.Index.Pool(r.Context(), id)
	if errors.Is(err, indexer.ErrNotFound) {
		return nil, notFound("there is no pool %.40q", text)
	}
	return poolView(pool), err
}

func poolView(p indexer.Pool) client.Pool {
	odds := func(prediction int) *float64 {
		stake := p.Stakes()[prediction]
		if stake == 0 {
			return nil
		}
		return new(math.Floor(float64(p.Payout(prediction, stake))*1e4/float64(stake)) / 1e4)
	}
	game := tournament.GameOfPool(p.ID)
	view := client.Pool{
		PoolID: p.ID, GameID: game.String(), TournamentID: game.Tournament, Round: game.Round, Status: client.PoolClosed,
		ClosesAt: p.ClosesAt, VigBps: p.VigBps, Bets: p.Bets, Total: client.USDC(p.Total()),
		Refunded: p.Refunded, Vig: client.USDC(p.Vig),
		Stakes: client.ByOutcome[client.USDC]{
			WhiteWins: client.USDC(p.OnWhite), BlackWins: client.USDC(p.OnBlack), Draw: client.USDC(p.OnDraw),
		},
		Odds: client.ByOutcome[*float64]{WhiteWins: odds(0), BlackWins: odds(1), Draw: odds(2)},
	}
	if p.Settled {
		view.Status = client.PoolSettled
	} else if p.Open {
		view.Status = client.PoolOpen
	}
	if p.Settled && !p.Refunded {
		view.Outcome = predictionName(p.Outcome)
	}
	return view
}

func (g *Gateway) buybacks(r *request) (any, error) {
	sum, err := g.cfg.Index.Buybacks(r.Context())
	if err != nil {
		return nil, err
	}
	return client.Buybacks{
		Runs: sum.Runs, USDCSpent: client.USDC(sum.USDCSpent), ChessBurned: tournament.FormatChess(sum.ChessBurned),
	}, nil
}
