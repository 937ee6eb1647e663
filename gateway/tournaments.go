package gateway

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func (g *Gateway) tournaments(r *request) (any, error) {
	limit, before, err := r.page()
	if err != nil {
		return nil, err
	}
	var statuses []tournament.Status
	if name := r.URL.Query().Get("status"); name != "" {
		status, err := tournament.ParseStatus(name)
		if err != nil {
			return nil, malformed("%.200s", err)
		}
		// In progress is any status from the first pairing to the prizes.
		statuses = append(statuses, status)
		if status == tournament.InProgress {
			statuses = append(statuses, tournament.RoundComplete)
		}
	}
	rows, err := g.cfg.Index.Tournaments(r.Context(), limit, before, statuses...)
	problems := g.cfg.Operator.Problems()
	return convert(rows, func(t indexer.Tournament) client.Tournament { return g.tournamentView(t, problems[t.ID]) }), err
}

// convert maps a list, and never returns nil, which JSON would show as null.
func convert[From, To any](list []From, view func(From) To) []To {
	views := make([]To, len(list))
	for i, item := range list {
		views[i] = view(item)
	}
	return views
}

func (g *Gateway) ofTournament(serve func(*request, *indexer.Detail) (any, error)) route {
	return func(r *request) (any, error) {
		id, err := parseTournamentID(r.PathValue("id"))
		if err != nil {
			return nil, err
		}
		d, err := g.cfg.Index.Detail(r.Context(), id)
		if errors.Is(err, indexer.ErrNotFound) {
			return nil, notFound("there is no tournament %d", id)
		}
		if err != nil {
			return nil, err
		}
		return serve(r, d)
	}
}

func (g *Gateway) tournament(_ *request, d *indexer.Detail) (any, error) {
	view := g.tournamentView(d.Tournament, g.cfg.Operator.Problems()[d.ID])
	view.Invited = d.Invited
	view.Openings = convert(d.Options.Openings, func(line []string) string { return strings.Join(catalog.SAN(line), " ") })
	return view, nil
}

func (g *Gateway) tournamentView(t indexer.Tournament, problem string) client.Tournament {
	nobody := common.Address{}.Hex()
	view := client.Tournament{
		ID: t.ID, Authority: t.Authority, Tier: t.Tier.String(), Status: t.Status.String(), EntryFee: client.USDC(t.EntryFee),
		MaxPlayers: t.MaxPlayers, MinPlayers: t.MinPlayers, RegisteredCount: t.Registered,
		CurrentRound: t.CurrentRound, TotalRounds: t.TotalRounds, StartTime: t.StartTime, RegistrationDeadline: t.RegistrationDeadline,
		TimeControl: client.TimeControl{BaseTimeSeconds: t.BaseTimeSeconds, IncrementSeconds: t.IncrementSeconds},
		Winners:     [3]string{nobody, nobody, nobody}, ClosingTx: t.ClosingTx, Problem: problem, Exists: true,
	}
	view.AppealsUntil, view.OpenAppeals = t.AppealsUntil, t.OpenAppeals
	options := t.Options
	view.Name, view.Format, view.PrizeShares = options.Name, options.Format.String(), options.Shares()
	view.InvitedOnly, view.SignedOnly = options.InvitedOnly, options.SignedOnly
	if options.Format == tournament.RoundRobin {
		view.Cycles = max(options.Cycles, 1)
	}
	view.Sponsors = convert(t.Sponsors, func(s indexer.Sponsor) client.Sponsor {
		return client.Sponsor{Wallet: s.Wallet, Name: s.Name, URI: s.URI, Amount: client.USDC(s.Amount)}
	})
	if len(view.Sponsors) > 0 {
		view.Sponsor = &view.Sponsors[0]
	}
	view.AllPrizes = convert(t.Prizes(), func(prize int64) client.USDC { return client.USDC(prize) })
	copy(view.Prizes[:], view.AllPrizes)
	if t.Status != tournament.Cancelled {
		view.PrizePool = client.USDC(t.Pool())
	}
	if t.Status == tournament.Completed {
		copy(view.Winners[:], strings.Fields(t.Winners))
		view.PrizeDistributed, view.ResultsURI = true, fmt.Sprintf("%s/api/tournaments/%d/pgn", g.cfg.PublicURL, t.ID)
		view.Fees = &client.Fees{
			Treasury: client.USDC(t.ToTreasury), Buyback: client.USDC(t.ToBuyback), Referrers: client.USDC(t.ToReferrers),
		}
	}
	return view
}

func (g *Gateway) standings(_ *request, d *indexer.Detail) (any, error) {
	return convert(d.Standings(), func(s tournament.Standing) client.Standing { return standingView(d, s) }), nil
}

func standingView(d *indexer.Detail, s tournament.Standing) client.Standing {
	entry := d.Entries[s.Entrant]
	return client.Standing{
		Rank: s.Rank, Wallet: entry.Wallet, Name: entry.Name,
		Score: float64(s.HalfPoints) / 2, Buchholz: float64(s.BuchholzHalves) / 2,
		SonnebornBerger: float64(s.SonnebornBergerQuarters) / 4,
		Wins:            s.Wins, Draws: s.Draws, Losses: s.Losses,
		ForfeitWins: s.ForfeitWins, Forfeits: s.Forfeits, Absent: s.Absent, Entry: entryView(entry),
	}
}

func entryView(e indexer.Entry) client.Entry {
	return client.Entry{
		FeePaid: client.USDC(e.FeePaid), Prize: client.USDC(e.Prize), Refunded: e.Refunded, RatingAtEntry: e.Rating,
		RatingAfter: e.RatingAfter, MoveKey: e.MoveKey,
	}
}

func (g *Gateway) tournamentGames(r *request, d *indexer.Detail) (any, error) {
	rounds, err := g.cfg.Catalog.Rounds(r.Context(), d)
	return convert(slices.Concat(rounds...), func(game *play.Game) client.Game {
		view, place := listedGameView(game), catalog.Place(game.ID)
		view.Appeal, view.AppealsUntil = appealView(d.AppealOf(place)), d.Rounds[place.Round-1].AppealsUntil
		return view
	}), err
}

func (g *Gateway) tournamentPGN(r *request, d *indexer.Detail) (any, error) {
	first, last := catalog.TournamentRange(d.ID)
	started, err := g.cfg.Engine.Hashes(r.Context(), first, last)
	if err != nil {
		return nil, err
	}
	return g.sendPGNs(r, slices.Sorted(maps.Keys(started)))
}

func (g *Gateway) tournamentTRF(_ *request, d *indexer.Detail) (any, error) {
	return document{plainText, string(d.Field().TRF())}, nil
}
