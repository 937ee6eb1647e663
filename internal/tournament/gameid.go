package tournament

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// GameID names a game. Tournaments and rounds count from 1, games within a round from 0.
type GameID struct {
	Tournament   int64
	Round, Index int
}

func (g GameID) String() string {
	return "t" + strconv.FormatInt(g.Tournament, 10) + "-r" + strconv.Itoa(g.Round) + "-g" + strconv.Itoa(g.Index)
}

// ParseGameID reads an id such as "t1-r2-g3", in any case. It takes only ids that have a pool id.
func ParseGameID(text string) (GameID, error) {
	clean := strings.ToLower(strings.TrimSpace(text))
	tournament, rest, _ := strings.Cut(strings.TrimPrefix(clean, "t"), "-r")
	round, index, _ := strings.Cut(rest, "-g")
	var g GameID
	g.Tournament, _ = strconv.ParseInt(tournament, 10, 64)
	g.Round, _ = strconv.Atoi(round)
	g.Index, _ = strconv.Atoi(index)
	inRange := g.Tournament >= 1 && g.Tournament <= math.MaxInt64>>16 &&
		g.Round >= 1 && g.Round <= math.MaxUint8 && g.Index >= 0 && g.Index <= math.MaxUint8
	// Printing it back refuses whatever did not parse, and signs and leading zeros too.
	if !inRange || g.String() != clean {
		return GameID{}, fmt.Errorf("%q is not a game id such as t1-r2-g0 (tournament 1, round 2, first game)", text)
	}
	return g, nil
}

// PoolID returns the id of the game's pool in the betting contract.
func (g GameID) PoolID() int64 {
	return g.Tournament<<16 | int64(g.Round)<<8 | int64(g.Index)
}

// GameOfPool is the inverse of PoolID.
func GameOfPool(poolID int64) GameID {
	return GameID{Tournament: poolID >> 16, Round: int(poolID >> 8 & 0xff), Index: int(poolID & 0xff)}
}
