package main

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/eval"
	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/casual/model/modeltest"
	"github.com/chessbots-node/chessbots/internal/platform/llm"
	"github.com/chessbots-node/chessbots/internal/platform/llm/llmtest"
)

func evaluate(t *testing.T, out io.Writer, args ...string) (transcripts string, err error) {
	path := filepath.Join(t.TempDir(), "out.jsonl")
	err = run(t.Context(), append([]string{"league", "eval", "--transcripts", path}, args...), out)
	data, _ := os.ReadFile(path)
	return string(data), err
}

func TestEvalGivesAModelTheSameResultForTheSameSeed(t *testing.T) {
	server, _ := modeltest.Serve(t)
	for _, g := range games.All() {
		play := func(seed string) string {
			transcripts, err := evaluate(t, io.Discard,
				"--game", g.Name, "--matches", "1", "--seed", seed, "--llm", server.URL, "--model", "m")
			require.NoError(t, err)
			return transcripts
		}
		first := play("1")
		require.Equal(t, first, play("1"), g.ID)
		require.Contains(t, first, modeltest.Reasoning)
		if g.OfWords {
			_, log, _ := strings.Cut(first, `"log"`)
			require.NotContains(t, play("2"), log)
		}
	}
}

func TestEvalGivesAKeysBotTheSameResultForTheSameSeed(t *testing.T) {
	s := leaguetest.Listen(t, games.All(), func(s *leaguetest.Server) { s.Config.HouseBots = true })
	flags := []string{"--game", "prompts_against_humanity", "--matches", "3", "--seed", "9"}
	bot, printed := s.Register("Ada"), new(bytes.Buffer)
	reader, writer := io.Pipe()
	transcripts := make(chan string)
	go func() {
		lines, err := evaluate(t, writer, append(flags, "--api-key", bot.Key, "--gateway", s.URL+"/")...)
		assert.NoError(t, err)
		_ = writer.Close()
		transcripts <- lines
	}()
	_, err := reader.Read(make([]byte, 1000))
	require.NoError(t, err)
	go func() { _, _ = io.Copy(io.Discard, reader) }()
	for range 3 {
		bot.Join(flags[1])
		leaguetest.Seat(bot)
		for view := bot.Read("view"); !view.Is("terminal"); view = bot.Read("view?wait=true") {
			if view.Is("canAct") {
				action := strings.ReplaceAll(view.JSON("legalActions.0"), game.Fill, modeltest.Words)
				s.OK("POST "+bot.Path("action"), bot.Token, map[string]any{"action": action, "reasoning": modeltest.Reasoning})
			}
		}
	}
	onNode := regexp.MustCompile(`"matchId":"[^"]+",`).ReplaceAllString(<-transcripts, "")

	// The stand-in plays as that bot did, so the run with no node has to match it line for line.
	server, _ := modeltest.Serve(t)
	local, err := evaluate(t, printed, append(flags, "--llm", server.URL, "--model", "m")...)
	require.NoError(t, err)
	require.Equal(t, local, onNode)
	require.Equal(t, 3, strings.Count(local, "\n"))
	require.Regexp(t, `Win rate \S+ \(95% interval .*\nThe house was a script`, printed.String())
}

func TestEvalCountsJunkAsLossesAndAFailingServerAsNothing(t *testing.T) {
	t.Setenv(llm.KeyVariable, "the-players-key")
	junk := llmtest.New(t, llmtest.Script(llmtest.Say("Hello!")))
	house, _ := modeltest.Serve(t)
	var printed bytes.Buffer
	_, err := evaluate(t, &printed, "--game", "spy hunt", "--matches", "10", "--json",
		"--llm", junk.URL, "--model", "m", "--house-llm", house.URL, "--house-model", "h")
	require.NoError(t, err)
	var tally eval.Tally
	require.NoError(t, json.Unmarshal(printed.Bytes(), &tally))
	require.Equal(t, []int{10, 10, 30}, []int{tally.Losses, tally.Forfeits, tally.ModelSeats})
	require.InDelta(t, 0.2775, tally.High, 0.0001)
	require.Equal(t, []string{"the-players-key", ""}, []string{junk.Requests()[0].Key, house.Requests()[0].Key})

	printed.Reset()
	refusing := llmtest.New(t, llmtest.Script(llmtest.Fail(http.StatusNotFound, "no such model")))
	_, err = evaluate(t, &printed, "--game", "chess", "--llm", refusing.URL, "--model", "m")
	require.ErrorContains(t, err, "no such model")
	require.Empty(t, printed.String())
}
