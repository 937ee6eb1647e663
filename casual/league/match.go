package league

import (
	"context"
	cryptorand "crypto/rand"
	"database/sql"
	"encoding/hex"
	"errors"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/store"
	"github.com/chessbots-node/chessbots/internal/wait"
)

// The statuses of a match.
const (
	live     = "live"
	finished = "finished"
	// abandoned is a match that every outside bot has left.
	abandoned = "abandoned"
	// void is a match that the node could not go on with. It counts for nobody.
	void = "void"
)

// A name cannot hold a colon, so nobody can pass for a house bot.
var houseNames = [...]string{
	"house:Barnacle", "house:Cockle", "house:Hermit", "house:Limpet", "house:Mussel", "house:Prawn", "house:Urchin", "house:Whelk",
}

// match is a live match, or a finished one that was read back for one request.
type match struct {
	ID          string
	GameID      string `db:"game_id"`
	GameVersion int    `db:"game_version"`
	Seed        int64
	SecretSeed  string `db:"secret_seed"`
	Ranked      bool
	CreatedAtMs int64 `db:"created_at_ms"`

	league *League
	game   *game.Game
	seats  []*seat
	// inviteBy is when the invites lapse, and overBy a time by which the match must have ended.
	inviteBy, overBy time.Time
	// summary can be read without waiting for a write that holds mu.
	summary atomic.Pointer[Summary]
	// news fires when the step changes or the match ends.
	news wait.Signal

	mu        sync.Mutex // guards the rest, and the seats
	Status    string
	Step      int
	EndedAtMs int64  `db:"ended_at_ms"`
	LastView  string `db:"last_view"`
	table     *game.Table
	broken    bool
	actionIDs map[actionID]bool
	deadline  time.Time
	timer     *time.Timer
}

type seat struct {
	MatchID     string `db:"match_id"`
	Player      int
	BotID       string `db:"bot_id"`
	DisplayName string `db:"display_name"`
	TurnURL     string `db:"turn_url"`
	TurnSecret  string `db:"turn_secret"`
	// Redeemed is the stored count of redemptions.
	Redeemed int64 `db:"redemptions"`
	// Lapsed is set if the invite was never redeemed. The seat forfeits when its turn comes.
	Lapsed    bool
	Outcome   string
	Points    int
	EndedAtMs int64  `db:"ended_at_ms"`
	LastView  string `db:"last_view"`

	match *match
	// redemptions is Redeemed for those who hold only the lobby's lock.
	redemptions atomic.Int64
	// served has, for each of the seat's latest tokens, one more than the last step that it was shown.
	served [8]int
}

func (s *seat) house() bool { return s.BotID == "" }

// gone reports whether the seat's bot has left a live match.
func (s *seat) gone() bool { return s.Lapsed || s.match.table != nil && s.match.table.Left(s.Player) }

// startMatch seats the entries at random, with house bots up to the fewest players. The lobby's lock is held.
func (l *League) startMatch(ctx context.Context, g *game.Game, entries []*entry, ranked bool) error {
	var seed game.Seed
	_, _ = cryptorand.Read(seed[:]) // Never fails.
	m := &match{
		ID: uuid.NewString(), GameID: g.ID, GameVersion: g.Version, Seed: rand.Int64N(1 << 31), SecretSeed: hex.EncodeToString(seed[:]),
		Ranked: ranked, CreatedAtMs: time.Now().UnixMilli(), Status: live,
		league: l, game: g, seats: make([]*seat, max(len(entries), g.MinPlayers)), actionIDs: map[actionID]bool{},
	}
	places := rand.Perm(len(m.seats))
	for i, player := range places {
		s := &seat{MatchID: m.ID, Player: player, DisplayName: houseNames[player%len(houseNames)], match: m}
		if i < len(entries) {
			e := entries[i]
			s.BotID, s.DisplayName, s.TurnURL, s.TurnSecret = e.bot.ID, e.bot.DisplayName, e.TurnURL, e.TurnSecret
		}
		m.seats[player] = s
	}
	if err := l.db.Write(ctx, m.insert); err != nil {
		return err
	}
	m.guard(func() { m.table = game.NewTable(g, len(m.seats), seed) })
	l.open(m)
	for i, e := range entries {
		if e.InviteURL != "" {
			l.webhooks.Send(e.InviteURL, "", game.JSON(m.seats[places[i]].invite()))
		}
	}
	return nil
}

func (m *match) insert(tx *store.Tx) error {
	_, err := tx.NamedExec(`INSERT INTO league_matches (id, game_id, game_version, seed, secret_seed, ranked, created_at_ms, status)
		VALUES (:id, :game_id, :game_version, :seed, :secret_seed, :ranked, :created_at_ms, :status)`, m)
	if err != nil {
		return err
	}
	for _, s := range m.seats {
		if _, err := tx.NamedExec(`INSERT INTO league_seats (match_id, player, bot_id, display_name, turn_url, turn_secret)
			VALUES (:match_id, :player, :bot_id, :display_name, :turn_url, :turn_secret)`, s); err != nil {
			return err
		}
		if _, err := tx.Exec(`DELETE FROM league_queue WHERE bot_id = $1`, s.BotID); err != nil {
			return err
		}
	}
	return nil
}

// open sets a match going that nobody else can reach yet, with every limit starting now. The lobby's lock is held.
func (l *League) open(m *match) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.inviteBy = time.Now().Add(l.cfg.TurnLimit)
	if m.game != nil {
		m.overBy = m.inviteBy.Add(time.Duration(m.game.MaxSteps) * l.cfg.TurnLimit)
	}
	for _, s := range m.seats {
		if !s.house() && !s.gone() {
			l.seated[s.BotID] = s
			delete(l.missed, s.BotID)
		}
	}
	m.announce()
	m.timer = time.AfterFunc(0, m.wake)
	l.matches.Store(m.ID, m)
	l.live++
}

// release frees a seat's bot to play elsewhere.
func (l *League) release(s *seat) {
	l.lobby.Lock()
	defer l.lobby.Unlock()
	if l.seated[s.BotID] == s {
		delete(l.seated, s.BotID)
		if s.invited() && !s.gone() {
			l.missed[s.BotID] = s.invite()
		}
	}
}

// findMatch returns a match from memory if it is live, and otherwise from the store.
func (l *League) findMatch(ctx context.Context, id string) (*match, error) {
	id = strings.ToLower(strings.TrimSpace(id))
	if m, ok := l.matches.Load(id); ok {
		return m.(*match), nil
	}
	m, err := l.readMatch(ctx, id)
	// A live one that is not in memory is being started, and nobody has been told of it yet.
	if errors.Is(err, sql.ErrNoRows) || err == nil && m.Status == live {
		return nil, Refuse(http.StatusNotFound, "match not found: there is no match %.40q", id)
	}
	return m, err
}

func (l *League) readMatch(ctx context.Context, id string) (*match, error) {
	if uuid.Validate(id) != nil {
		return nil, sql.ErrNoRows
	}
	m := &match{league: l}
	if err := l.db.GetContext(ctx, m, `SELECT * FROM league_matches WHERE id = $1`, id); err != nil {
		return nil, err
	}
	if err := l.db.SelectContext(ctx, &m.seats, `SELECT * FROM league_seats WHERE match_id = $1 ORDER BY player`, id); err != nil {
		return nil, err
	}
	for _, s := range m.seats {
		s.match = m
		s.redemptions.Store(s.Redeemed)
	}
	m.summarize()
	return m, nil
}
