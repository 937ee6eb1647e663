package lichess

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// These are the shapes of the Lichess Bot API, with the fields that programs read.

var (
	colors   = [2]string{"white", "black"}
	winners  = map[string]string{client.WhiteWins: "white", client.BlackWins: "black"}
	standard = map[string]string{"key": "standard", "name": "Standard", "short": "Std"}
	// endings holds the statuses of completed games. Any other ending is a draw.
	endings = map[rules.Termination]string{
		rules.Checkmate: "mate", rules.Stalemate: "stalemate", rules.Resignation: "resign",
		rules.Timeout: "outoftime", rules.Forfeit: "noStart",
	}
)

type event struct {
	Type      string         `json:"type"`
	Game      *gameSummary   `json:"game,omitempty"`
	Challenge *challengeInfo `json:"challenge,omitempty"`
}

type playerInfo struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Username string `json:"username"`
	Title    string `json:"title"`
}

// describePlayer names a player by its wallet. A program finds its colour by its name, and puts its opponent's in
// engine commands and file names, so a name that the opponent chose would not do.
func describePlayer(wallet string) playerInfo {
	if wallet == client.HouseWallet {
		wallet = "House"
	}
	return playerInfo{ID: strings.ToLower(wallet), Name: wallet, Username: wallet, Title: "BOT"}
}

// kind is what games and challenges have in common.
type kind struct {
	Variant map[string]string `json:"variant"`
	Speed   string            `json:"speed"`
	Rated   bool              `json:"rated"`
}

// describeKind gives the speed as Lichess does, by the time for forty moves.
func describeKind(clock client.TimeControl, rated bool) kind {
	k := kind{Variant: standard, Speed: "classical", Rated: rated}
	switch seconds := clock.BaseTimeSeconds + 40*clock.IncrementSeconds; {
	case seconds < 30:
		k.Speed = "ultraBullet"
	case seconds < 180:
		k.Speed = "bullet"
	case seconds < 480:
		k.Speed = "blitz"
	case seconds < 1500:
		k.Speed = "rapid"
	}
	return k
}

func (g *game) kind() kind { return describeKind(g.TimeControl, g.TournamentID > 0) }

type gameSummary struct {
	kind
	ID          string     `json:"id"`
	GameID      string     `json:"gameId"`
	FullID      string     `json:"fullId"`
	Color       string     `json:"color"`
	FEN         string     `json:"fen"`
	Perf        string     `json:"perf"`
	Opponent    playerInfo `json:"opponent"`
	IsMyTurn    bool       `json:"isMyTurn"`
	SecondsLeft int        `json:"secondsLeft"`
	Winner      string     `json:"winner,omitempty"`
}

func (g *game) summary() gameSummary {
	return gameSummary{
		kind: g.kind(), ID: g.GameID, GameID: g.GameID, FullID: g.GameID, Color: colors[g.side], FEN: g.FEN,
		Perf: g.kind().Speed, Opponent: describePlayer([2]string{g.Black, g.White}[g.side]),
		IsMyTurn: g.programsTurn() && !g.over(), SecondsLeft: int(g.clocks()[g.side].Seconds()), Winner: winners[g.Result],
	}
}

type gameFull struct {
	kind
	Type       string            `json:"type"`
	ID         string            `json:"id"`
	Perf       map[string]string `json:"perf"`
	Clock      map[string]int    `json:"clock"`
	CreatedAt  int64             `json:"createdAt"`
	White      playerInfo        `json:"white"`
	Black      playerInfo        `json:"black"`
	InitialFEN string            `json:"initialFen"`
	State      gameState         `json:"state"`
}

func (g *game) full() gameFull {
	return gameFull{
		kind: g.kind(), Type: "gameFull", ID: g.GameID, Perf: map[string]string{"name": g.kind().Speed},
		Clock:     map[string]int{"initial": g.TimeControl.BaseTimeSeconds * 1000, "increment": g.TimeControl.IncrementSeconds * 1000},
		CreatedAt: g.created.UnixMilli(), White: describePlayer(g.White), Black: describePlayer(g.Black),
		InitialFEN: "startpos", State: g.state(),
	}
}

// gameState has its times in milliseconds.
type gameState struct {
	Type           string `json:"type"`
	Moves          string `json:"moves"`
	WhiteTime      int64  `json:"wtime"`
	BlackTime      int64  `json:"btime"`
	WhiteIncrement int    `json:"winc"`
	BlackIncrement int    `json:"binc"`
	Status         string `json:"status"`
	Winner         string `json:"winner,omitempty"`
}

func (g *game) state() gameState {
	status := "started"
	switch g.Status {
	case client.GameAborted:
		status = "aborted"
	case client.GameCompleted:
		status = cmp.Or(endings[rules.Termination(g.Termination)], "draw")
	}
	clocks, increment := g.clocks(), g.TimeControl.IncrementSeconds*1000
	return gameState{
		Type: "gameState", Moves: strings.Join(g.UCIMoves, " "), Status: status, Winner: winners[g.Result],
		WhiteTime: clocks[0].Milliseconds(), BlackTime: clocks[1].Milliseconds(),
		WhiteIncrement: increment, BlackIncrement: increment,
	}
}

type challengeInfo struct {
	kind
	ID          string            `json:"id"`
	Perf        map[string]string `json:"perf"`
	Challenger  challengerInfo    `json:"challenger"`
	DestUser    playerInfo        `json:"destUser"`
	Color       string            `json:"color"`
	FinalColor  string            `json:"finalColor"`
	TimeControl map[string]any    `json:"timeControl"`
}

// challengerInfo has a rating of null for an unrated wallet, as BotLi needs the field.
type challengerInfo struct {
	playerInfo
	Rating *int `json:"rating"`
}

func describeChallenge(c client.GameChallenge, rating int) challengeInfo {
	k, base, increment := describeKind(c.TimeControl, false), c.TimeControl.BaseTimeSeconds, c.TimeControl.IncrementSeconds
	info := challengeInfo{
		kind: k, ID: c.ID, Perf: map[string]string{"name": k.Speed}, Color: c.Color, FinalColor: c.Color,
		Challenger: challengerInfo{playerInfo: describePlayer(c.Challenger)}, DestUser: describePlayer(c.Opponent),
		TimeControl: map[string]any{
			"type": "clock", "limit": base, "increment": increment, "show": fmt.Sprintf("%.4g+%d", float64(base)/60, increment),
		},
	}
	if rating > 0 {
		info.Challenger.Rating = &rating
	}
	return info
}
