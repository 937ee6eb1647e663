package site_test

import (
	"fmt"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// create opens a Custom tournament, and has some agents enter it in order.
func (d *driver) create(terms client.NewTournament, agents ...*nodetest.Agent) client.Tournament {
	terms.Tier = "custom"
	created, err := nodetest.Admin(d.url).CreateTournament(d.t.Context(), terms)
	require.NoError(d.t, err)
	for _, agent := range agents {
		nodetest.Enter(d.t, created, agent)
	}
	return created
}

func keyOf(agent *nodetest.Agent) func() any {
	return func() any { return hexutil.Encode(crypto.FromECDSA(agent.Key)) }
}

func TestLongAnOrganisersEventsAreShownAsTheyArePlayed(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	d, ctx := drive(t, nodetest.Start(t).URL), t.Context()
	players, absent := d.register(named("Ada", "Bishop", "Capa")...), d.register(named("Gone", "Away")...)
	visitor := d.register(named("Visitor")...)[0]
	// White resigns every game, so an even number of cycles ends level.
	nodetest.Play(t, nodetest.Brief(4), players...)

	// The absent two meet, and their double forfeit takes half a minute, so it starts first.
	d.create(client.NewTournament{
		MaxPlayers: new(4), Rounds: 1, BaseTimeSeconds: new(10), EntryFee: new(10 * client.OneUSDC),
	}, players[0], absent[0], players[1], absent[1])
	d.create(client.NewTournament{Format: "round-robin", MaxPlayers: new(2), Cycles: 17}, players[:2]...)
	club := d.create(client.NewTournament{
		Name: markup, Format: "round-robin", Cycles: 2, MaxPlayers: new(3), EntryFee: new(10 * client.OneUSDC),
		PrizeShares: []int{50, 30, 15, 5}, Openings: "1. e4 c5 *\n\n1. d4 Nf6 *\n",
		Invited: []string{players[0].Address(), players[1].Address(), players[2].Address(), visitor.Address()},
	}, visitor)
	d.create(client.NewTournament{SignedOnly: true, PrizeShares: []int{25, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5}})
	for i, sponsor := range nodetest.Agents(t, d.url, 16) {
		require.NoError(t, sponsor.Wallet.Sponsor(ctx, 4, client.USDC(20+i)*client.OneUSDC, fmt.Sprint("Firm ", i), ""))
	}
	browse(t, "events.js", d.url, steps{
		"key":  keyOf(visitor),
		"name": func() any { return markup },
		"fill": do(func() { nodetest.Enter(t, club, players...) }),
	})
}
