package catalog

import (
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

var groundNames = map[signed.Ground]string{
	signed.DoubleMove: "double_move", signed.Resignation: "resignation", signed.OnTheBoard: "board", signed.OnTime: "time",
	signed.Dismissed: "dismissed",
}

// GroundName returns a ground as the API and the PGN have it. It is empty while a game goes on, on chain.
func GroundName(ground signed.Ground) string { return groundNames[ground] }
