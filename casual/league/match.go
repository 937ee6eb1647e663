package league

import (
	"context"
	cryptorand "crypto/rand"
	"encoding/hex"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// These are the statuses of a match.
const (
	live     = "live"
	finished = "finished"
	// abandoned is a match that every outside bot has left.
	abandoned = "abandoned"
	// void is a match that the node could not go on with, or that a no-show spoiled. Nobody wins it.
	void = "void"
)

// match is a live match, or a finished one that was read back for one request.
type match struct {
	ID          string
	GameID      string `db:"game_id"`
	GameVersion int    `db:"game_version"`
	Seed        int64
	SecretSeed  string `db:"secret_seed"`
	Ranked      bool
	CreatedAtMs int64 `db:"created_at_ms"`
	// Rated is set once the result is in the ratings.
	Rated bool

	league *League
	// stored is set if the match was over when it was read. Any other has its lease's context.
	stored bool
	ctx    context.Context
	game   *game.Game
	seats  []*seat
	// summary can be read without waiting for a write that holds mu.
	summary atomic.Pointer[Summary]
	// news fires when the step changes or the match ends.
	news wait.Signal

	mu          sync.Mutex // guards the rest, and the seats
	Status      string
	Step        int
	UpdatedAtMs int64  `db:"updated_at_ms"`
	EndedAtMs   int64  `db:"ended_at_ms"`
	LastView    string `db:"last_view"`
	// inviteBy is when the invites lapse, and InviteByMs what the bots are told of that.
	InviteByMs int64 `db:"invite_by_ms"`
	inviteBy   time.Time
	table      *game.Table
	// turns has, for each step so far, the players that it waited for.
	turns     [][]int
	broken    bool
	actionIDs map[actionID]bool
	deadline  time.Time
	timer     *time.Timer
	// listed is the step that the store has, and listAt the soonest that it is written again.
	listed int
	listAt time.Time
}

type seat struct {
	MatchID     string `db:"match_id"`
	Player      int
	BotID       string `db:"bot_id"`
	DisplayName string `db:"display_name"`
	Held        bool
	InviteURL   string `db:"invite_url"`
	TurnURL     string `db:"turn_url"`
	TurnSecret  string `db:"turn_secret"`
	Redemptions int64
	// HouseModel names the language model that plays a house seat, and is empty for the scripted house. The seat is
	// rated under what this holds when the match ends.
	HouseModel string `db:"house_model"`
	// Lapsed is set if the invite was never redeemed. The seat forfeits when its turn comes.
	Lapsed    bool
	Outcome   string
	Points    int
	EndedAtMs int64  `db:"ended_at_ms"`
	LastView  string `db:"last_view"`

	match *match
	// served has, for each of the seat's latest tokens, one more than the last step that it was shown.
	served [8]int
	// question is a house seat's latest to the model, and modelFailures counts those that have failed in a row.
	question      *question
	modelFailures int
}

func (s *seat) house() bool { return s.BotID == "" }

// gone reports whether the seat's bot has left a live match.
func (s *seat) gone() bool {
	if t := s.match.table; t != nil {
		return s.Lapsed || t.Left(s.Player)
	}
	return s.Lapsed || s.match.Status == live && !s.house() && !s.Held
}

// deal is all that may differ between two matches of the same bots.
type deal struct {
	id         string
	ranked     bool
	seed       int64
	secretSeed game.Seed
	// places has the seat of each bot.
	places []int
	// also is written with the match. It may be nil.
	also func(*store.Tx) error
}

// startMatch seats the entries at random, and returns the first entry's seat.
func (b *lobby) startMatch(g *game.Game, entries []*entry, ranked bool) (*seat, error) {
	d := deal{id: uuid.NewString(), ranked: ranked, seed: rand.Int64N(1 << 31), places: rand.Perm(max(len(entries), g.MinPlayers))}
	_, _ = cryptorand.Read(d.secretSeed[:]) // This never fails.
	return b.startDealt(g, entries, d)
}

// startDealt adds house bots up to the fewest players. It only stores the match, and the node that gets its lease sets
// it going.
func (b *lobby) startDealt(g *game.Game, entries []*entry, d deal) (*seat, error) {
	l, now := b.league, time.Now()
	m := &match{
		ID: d.id, GameID: g.ID, GameVersion: g.Version, Seed: d.seed, SecretSeed: hex.EncodeToString(d.secretSeed[:]),
		Ranked: d.ranked, CreatedAtMs: now.UnixMilli(), InviteByMs: now.Add(l.cfg.TurnLimit).UnixMilli(), Status: live,
		league: l, seats: make([]*seat, max(len(entries), g.MinPlayers)),
	}
	for player := range m.seats {
		m.seats[player] = &seat{
			MatchID: m.ID, Player: player, DisplayName: houseNames[player%len(houseNames)], HouseModel: l.modelFor(g), match: m,
		}
	}
	for i, e := range entries {
		s := m.seats[d.places[i]]
		s.BotID, s.DisplayName, s.HouseModel, s.Held = e.bot.ID, e.bot.DisplayName, "", true
		s.InviteURL, s.TurnURL, s.TurnSecret = e.InviteURL, e.TurnURL, e.TurnSecret
	}
	defer l.cfg.Cluster.AnnounceLeases()
	err := b.write(func(tx *store.Tx) error {
		if err := m.insert(tx); err != nil || d.also == nil {
			return err
		}
		return d.also(tx)
	})
	if err != nil {
		return nil, err
	}
	b.seats += len(m.seats)
	for _, e := range entries {
		b.drop(e)
	}
	return m.seats[d.places[0]], nil
}

func (m *match) insert(tx *store.Tx) error {
	_, err := tx.NamedExec(`INSERT INTO league_matches
		(id, game_id, game_version, seed, secret_seed, ranked, created_at_ms, updated_at_ms, invite_by_ms, status)
		VALUES (:id, :game_id, :game_version, :seed, :secret_seed, :ranked,
			:created_at_ms, :created_at_ms, :invite_by_ms, :status)`, m)
	if err != nil {
		return err
	}
	for _, s := range m.seats {
		if _, err := tx.NamedExec(`INSERT INTO league_seats
			(match_id, player, bot_id, display_name, house_model, held, invite_url, turn_url, turn_secret)
			VALUES (:match_id, :player, :bot_id, :display_name, :house_model,
				:held, :invite_url, :turn_url, :turn_secret)`, s); err != nil {
			return err
		}
		if err := leaveLobby(tx, s.BotID); err != nil {
			return err
		}
	}
	return m.league.cfg.Cluster.PlaceIn(tx, matchKind, m.ID)
}

func (l *League) readMatch(ctx context.Context, id string) (*match, error) {
	m := &match{league: l}
	if err := l.db.GetContext(ctx, m, `SELECT * FROM league_matches WHERE id = $1`, id); err != nil {
		return nil, err
	}
	err := l.db.SelectContext(ctx, &m.seats, `SELECT * FROM league_seats WHERE match_id = $1 ORDER BY player`, id)
	if err != nil {
		return nil, err
	}
	for _, s := range m.seats {
		s.match = m
	}
	m.stored = m.Status != live
	m.summarize()
	return m, nil
}
