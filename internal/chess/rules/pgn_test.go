package rules_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// Hashes of these bytes are on chain: a change here is a change of format.
const foolsMatePGN = `[Event "ChessBots tournament 7"]
[Site "ChessBots"]
[Date "2026.03.01"]
[Round "2"]
[White "Gambit"]
[Black "Zugzwang"]
[Result "0-1"]
[BlackElo "1216"]
[BlackWallet "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"]
[Board "1"]
[ChainId "31337"]
[Contract "0x5FbDB2315678afecb367f032d93F642f64180aa3"]
[Ending "checkmate"]
[GameId "t7-r2-g0"]
[Termination "normal"]
[TimeControl "3600+5"]
[TournamentId "7"]
[UTCTime "23:04:05"]
[WhiteElo "1184"]
[WhiteWallet "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"]

1. f3 {[%clk 1:00:04.007]} 1... e5 {[%clk 1:00:00.000]}
2. g4 {[%clk 0:59:55.993]} 2... Qh4# {[%clk 0:59:51.986]} 0-1

`

func record(result rules.Result, termination rules.Termination, moves ...string) rules.Record {
	r := rules.Record{
		ChainID: 31337, Contract: "0x5FbDB2315678afecb367f032d93F642f64180aa3", GameID: "t7-r2-g0", TournamentID: 7, Round: 2,
		Date:  time.Date(2026, 3, 1, 23, 4, 5, 0, time.UTC),
		White: "Gambit", WhiteWallet: "0x70997970C51812dc3A010C7d01b50e0d17dc79C8", WhiteElo: 1184,
		Black: "Zugzwang", BlackWallet: "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC", BlackElo: 1216,
		BaseSeconds: 3600, IncrementSeconds: 5, Result: result, Termination: termination,
	}
	for i, san := range moves {
		r.Plies = append(r.Plies, rules.Ply{SAN: san, ClockMs: 3_604_007 - 4007*int64(i)})
	}
	return r
}

func foolsMate() rules.Record {
	return record(rules.BlackWins, rules.Checkmate, "f3", "e5", "g4", "Qh4#")
}

func ruled() rules.Record {
	r := record(rules.WhiteWins, rules.DoubleMove, "e4", "e5")
	r.WhiteSignature, r.BlackSignature = "0x"+strings.Repeat("a1", 65), "0x"+strings.Repeat("b2", 65)
	r.Resignation, r.Ruling = "0x"+strings.Repeat("c3", 65), "double_move"
	return r
}

var awkwardNames = map[string]string{
	`Bob "The Rook"`:           "Bob 'The Rook'",
	`C:\bots\`:                 "C:/bots/",
	"x\"]\n[Result \"1-0":      "x'] [Result '1-0",
	"\r\n\r\n[Event \"":        "[Event '",
	"{[%clk 0:00:01]} ; (e4)%": "{[%clk 0:00:01]} ; (e4)%",
	"a\xff\xc3b":               "a??b",
	"a\x00\x1a\t\u0085b":       "a    b",
	"a\u2028\u202e\ufeffb":     "a   b",
	"Ärger 象棋 ♞🙂":              "Ärger 象棋 ♞🙂",
	"":                         "?",
	" \n":                      "?",
	strings.Repeat("象", 500):   strings.Repeat("象", 66),
}

// records covers every ending, games with no moves, the longest game and every awkward name.
func records(t testing.TB) []rules.Record {
	all := []rules.Record{
		record(rules.Undecided, ""),
		record(rules.Undecided, "", "e4"),
		record(rules.BlackWins, rules.Forfeit),
		record(rules.WhiteWins, rules.Forfeit, "e4"),
		record(rules.WhiteWins, rules.Timeout, "e4", "e5", "Nf3"),
		record(rules.BlackWins, rules.Resignation, "e4", "e5"),
		record(rules.Draw, rules.MoveLimit, longestGame(t)...),
		commented(),
		ruled(),
	}
	seen := map[rules.Termination]bool{rules.MoveLimit: true}
	for seed := uint64(0); len(seen) < 6; seed++ {
		g, moves := randomGame(t, seed, func(*rules.Game) {})
		if result, termination := g.Outcome(); !seen[termination] {
			seen[termination] = true
			all = append(all, record(result, termination, moves...))
		}
	}
	for name := range awkwardNames {
		r := foolsMate()
		r.White, r.Black = name, name
		all = append(all, r)
	}
	return all
}

func exports(records []rules.Record) (games [][]byte) {
	for _, r := range records {
		games = append(games, r.PGN())
	}
	return games
}

func TestPGNIsTheseBytesInEveryTimeZone(t *testing.T) {
	r := foolsMate()
	assert.Equal(t, foolsMatePGN, string(r.PGN()))
	r.Date = r.Date.In(time.FixedZone("east", 5*3600))
	assert.Equal(t, foolsMatePGN, string(r.PGN()))
}

func TestNamesStayInsideTheirTag(t *testing.T) {
	for name, want := range awkwardNames {
		r := foolsMate()
		r.White = name
		assert.Equal(t, strings.Replace(foolsMatePGN, "Gambit", want, 1), string(r.PGN()))
	}
}

func TestPGNLoadsInChessJS(t *testing.T) {
	all := records(t)
	var texts []string
	for _, game := range exports(all) {
		texts = append(texts, string(game))
	}
	var loaded []struct {
		Tags        map[string]string
		Moves       []string
		LastComment string
	}
	askChessJS(t, "load", texts, &loaded)
	require.Len(t, loaded, len(all))
	for i, r := range all {
		assert.Equal(t, rules.TagText(r.White), loaded[i].Tags["White"])
		assert.Equal(t, r.BlackWallet, loaded[i].Tags["BlackWallet"])
		require.Len(t, loaded[i].Moves, len(r.Plies))
		for n, ply := range r.Plies {
			assert.Equal(t, ply.SAN, loaded[i].Moves[n])
		}
		if len(r.Plies) > 0 {
			said := regexp.QuoteMeta(r.Plies[len(r.Plies)-1].Comment)
			assert.Regexp(t, `^\[%clk \d:\d\d:\d\d\.\d{3}\] ?`+said+`$`, loaded[i].LastComment)
		}
	}
}

func TestPGNExtractHasNoComplaint(t *testing.T) {
	extract := func(pgn []byte) (games int, complaints string) {
		path := filepath.Join(t.TempDir(), "games.pgn")
		require.NoError(t, os.WriteFile(path, pgn, 0o600))
		var stderr bytes.Buffer
		cmd := exec.CommandContext(t.Context(), testenv.Program(t, "pgn-extract"), "-s", path)
		cmd.Stderr = &stderr
		output, err := cmd.Output()
		require.NoError(t, err)
		return bytes.Count(output, []byte("\n[GameId ")), stderr.String()
	}
	all := exports(records(t))
	games, complaints := extract(bytes.Join(all, nil))
	assert.Empty(t, complaints)
	assert.Equal(t, len(all), games)

	_, complaints = extract(record(rules.Undecided, "", "e5").PGN())
	assert.NotEmpty(t, complaints, "an illegal move shows that complaints are heard")
}

func TestParsePGNReadsWhatPGNWrites(t *testing.T) {
	for _, want := range records(t) {
		pgn := want.PGN()
		got, err := rules.ParsePGN(pgn)
		require.NoError(t, err)
		want.White, want.Black = rules.TagText(want.White), rules.TagText(want.Black)
		assert.Equal(t, want, got)
		assert.Equal(t, pgn, got.PGN())
	}
}

func TestParsePGNLeavesLegalityToTheCaller(t *testing.T) {
	want := record(rules.WhiteWins, rules.Stalemate, "Ke5", "O-O-O#")
	got, err := rules.ParsePGN(want.PGN())
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func TestParsePGNNamesTheLineOfAFault(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{`[Site "ChessBots"]`, `[Site ChessBots]`, "line 2: expected a tag like"},
		{`[Site "ChessBots"]`, `[FEN "8/8"]`, "line 2: a ChessBots game has no FEN tag"},
		{`[Site "ChessBots"]`, `[Result "1-0"]`, "line 7: the Result tag is repeated"},
		{`[Site "ChessBots"]`, ``, "line 22: expected the Site tag"},
		{`[Site "ChessBots"]`, `[Ruling ""]`, "line 2: the Ruling tag is empty"},
		{"2026.03.01", "2026.02.30", `line 3: the Date tag cannot be "2026.02.30"`},
		{`[Round "2"]`, `[Round "two"]`, `line 4: the Round tag cannot be "two"`},
		{`[Round "2"]`, `[Round "2.1"]`, `line 4: the Round tag is "2.1", and should be "2"`},
		{`"0-1"`, `"2-0"`, "line 7: the Result tag cannot be"},
		{"checkmate", "boredom", "line 13: the Ending tag cannot be"},
		{"checkmate", "timeout", `line 15: the Termination tag is "normal", and should be "time forfeit"`},
		{"3600+5", "3600", "line 16: the TimeControl tag cannot be"},
		{"23:04:05", "noon", "line 18: the UTCTime tag cannot be"},
		{"1... e5", "1... e9", "line 22: expected move 1... with its clock"},
		{"2. g4", "3. g4", "line 23: expected move 2. with its clock"},
		{" {[%clk 0:59:55.993]}", "", "line 23: expected move 2. with its clock"},
		{"} 0-1", "} 1-0", `line 23: expected move 3. with its clock, or the result 0-1, found "1-0"`},
		{"} 0-1", "}", "line 23: the game ends before its result"},
		{"} 0-1\n\n", "} 0-1\n\n" + foolsMatePGN, "line 25: "},
		{foolsMatePGN, "", "line 1: the game ends before its moves"},
		{"Gambit", strings.Repeat("x", rules.MaxPGNGameBytes), "larger than 128 KiB"},
	} {
		_, err := rules.ParsePGN([]byte(strings.Replace(foolsMatePGN, c.old, c.changed, 1)))
		assert.ErrorContains(t, err, c.want)
	}
}

// split reads a byte at a time, so that every line end and character is also cut in two.
func split(file []byte) (games [][]byte, err error) {
	for game, err := range rules.SplitPGN(iotest.OneByteReader(bytes.NewReader(file))) {
		if err != nil {
			return games, err
		}
		games = append(games, game)
	}
	return games, nil
}

func TestSplitPGNGivesBackTheHashedBytes(t *testing.T) {
	want := exports(records(t))
	file := string(bytes.Join(want, nil))
	crlf := strings.ReplaceAll(file, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	require.NoError(t, err)
	for name, saved := range map[string]string{
		"as served":            file,
		"CRLF":                 crlf,
		"CR":                   strings.ReplaceAll(file, "\n", "\r"),
		"BOM":                  "\ufeff" + file,
		"a BOM on each game":   "\ufeff" + string(bytes.Join(want, []byte("\ufeff"))),
		"UTF-16":               utf16,
		"no last newline":      strings.TrimSpace(file),
		"all at once":          "\ufeff" + strings.TrimSpace(crlf),
		"more blank lines":     "\n\n" + string(bytes.Join(want, []byte("\n"))) + "\n",
		"no line between them": strings.ReplaceAll(file, "\n\n[Event", "\n[Event"),
		"trailing spaces":      strings.ReplaceAll(file, "\n", " \n"),
	} {
		got, err := split([]byte(saved))
		require.NoError(t, err, name)
		assert.True(t, assert.ObjectsAreEqual(want, got), name)
	}
}

func TestSplitPGNOnOtherFiles(t *testing.T) {
	games, err := split([]byte("\n"))
	assert.NoError(t, err)
	assert.Empty(t, games)

	_, err = split([]byte("\n" + `{"success":false}`))
	assert.ErrorContains(t, err, "line 2: expected the Event tag")

	_, err = split(make([]byte, 1<<20))
	assert.ErrorContains(t, err, "line 1 is longer than 64 KiB")

	_, err = split(append(foolsMate().PGN(), bytes.Repeat([]byte("e4\n"), 1<<16)...))
	assert.ErrorContains(t, err, "the game is larger than 128 KiB")

	games, err = split(bytes.Repeat(foolsMate().PGN(), rules.MaxPGNFileGames+1))
	assert.Len(t, games, rules.MaxPGNFileGames)
	assert.ErrorContains(t, err, "more than 4096 games")
}

func FuzzParsePGN(f *testing.F) {
	f.Add([]byte(foolsMatePGN))
	f.Add(append(record(rules.Undecided, "").PGN(), foolsMatePGN...))
	f.Fuzz(func(t *testing.T, data []byte) {
		games, _ := split(data)
		for _, game := range append(games, data) {
			if r, err := rules.ParsePGN(game); err == nil {
				again, err := rules.ParsePGN(r.PGN())
				require.NoError(t, err)
				assert.Equal(t, r, again)
			}
		}
	})
}

func FuzzPGNNames(f *testing.F) {
	for name := range awkwardNames {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		r := foolsMate()
		r.White = name
		pgn := r.PGN()
		games, err := split(pgn)
		require.NoError(t, err)
		require.Equal(t, [][]byte{pgn}, games)
		read, err := rules.ParsePGN(pgn)
		require.NoError(t, err)
		assert.Equal(t, pgn, read.PGN())
	})
}
