package game

import (
	"fmt"
	"strings"
)

// Find takes a game's id or its name. Its error reads on from the name of the field or the flag.
func Find(games []*Game, name string) (*Game, error) {
	var ids []string
	for _, g := range games {
		if key := Key(name); key == g.ID || key == Key(g.Name) {
			return g, nil
		}
		ids = append(ids, g.ID)
	}
	return nil, fmt.Errorf("has to be one of %s, not %.40q", strings.Join(ids, ", "), name)
}
