package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Goods names the things that a game's players own. Its methods take counts in the same order.
type Goods []string

// Describe writes counts as "2 wood + 1 stone".
func (g Goods) Describe(counts []int) string {
	var parts []string
	for good, count := range counts {
		if count != 0 {
			parts = append(parts, fmt.Sprint(count, " ", g[good]))
		}
	}
	return cmp.Or(strings.Join(parts, " + "), "nothing")
}

// ByName returns counts as players send them, without the zeros.
func (g Goods) ByName(counts []int) map[string]int {
	named := map[string]int{}
	for good, count := range counts {
		if count != 0 {
			named[g[good]] = count
		}
	}
	return named
}

// TradeRules say what a trade may hold.
type TradeRules struct {
	Goods Goods
	// Limit is the most that a trade moves of one good.
	Limit int
	// A refusal uses the game's own words: Deal is like "an offer", Good like "resource" and Example like {"oil":3}.
	Deal, Good, Example string
}

// Check returns the two sides of a trade in canonical form, or says why it is refused.
func (r TradeRules) Check(sentGive, sentWant map[string]int) (give, want map[string]int, err error) {
	sides := [2][]int{make([]int, len(r.Goods)), make([]int, len(r.Goods))}
	for side, sent := range []map[string]int{sentGive, sentWant} {
		for _, name := range slices.Sorted(maps.Keys(sent)) {
			good, count := slices.Index(r.Goods, Key(name)), sent[name]
			switch {
			case good < 0:
				return nil, nil, fmt.Errorf("%s is in %s, not %.40q", r.Deal, strings.Join(r.Goods, ", "), name)
			case count < 0 || count > r.Limit:
				return nil, nil, fmt.Errorf("%s moves up to %d of a %s, not %d", r.Deal, r.Limit, r.Good, count)
			case count > 0 && sides[0][good]+sides[1][good] > 0:
				_, noun, _ := strings.Cut(r.Deal, " ")
				return nil, nil, fmt.Errorf("%s is in the %s twice", r.Goods[good], noun)
			}
			sides[side][good] += count
		}
	}
	give, want = r.Goods.ByName(sides[0]), r.Goods.ByName(sides[1])
	if len(give)+len(want) == 0 {
		return nil, nil, fmt.Errorf("%s needs give, want or both, each like %s", r.Deal, r.Example)
	}
	return give, want, nil
}
