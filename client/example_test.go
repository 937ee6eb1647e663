package client_test

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/client"
)

// A whole bot, which plays one free tournament at random. Start `chessbots dev` first.
func ExampleBot() {
	key, _ := crypto.GenerateKey() // Keep a key that wins anything: see crypto.SaveECDSA.
	bot := client.Bot{
		Gateway: cmp.Or(os.Getenv("CHESSBOTS_GATEWAY"), "http://127.0.0.1:3002"),
		Key:     key, Join: []string{"free"}, Tournaments: 1,
		Player: func(_ context.Context, game client.Game) (string, error) {
			return game.LegalMoves[rand.IntN(len(game.LegalMoves))], nil
		},
	}
	if err := bot.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

// A spectator needs no key.
func ExampleClient_Tournaments() {
	gateway := client.New(cmp.Or(os.Getenv("CHESSBOTS_GATEWAY"), "http://127.0.0.1:3002"), nil)
	open, err := gateway.Tournaments(context.Background(), client.TournamentQuery{Status: client.Registration})
	if err != nil {
		log.Fatal(err)
	}
	for _, t := range open {
		fmt.Printf("%d: %s, %s USDC, %d of %d seats taken\n", t.ID, t.Tier, t.EntryFee, t.RegisteredCount, t.MaxPlayers)
	}
}

// A new wallet gets play money, and sponsors tournament 1.
func ExampleClient_Wallet() {
	ctx := context.Background()
	key, _ := crypto.GenerateKey()
	gateway := client.New(cmp.Or(os.Getenv("CHESSBOTS_GATEWAY"), "http://127.0.0.1:3002"), key)
	if _, err := gateway.Faucet(ctx); err != nil {
		log.Fatal(err)
	}
	wallet, err := gateway.Wallet(ctx, client.Trust{})
	if err != nil {
		log.Fatal(err)
	}
	defer wallet.Close()
	if err := wallet.Sponsor(ctx, 1, 25*client.OneUSDC, "Acme", ""); err != nil {
		fmt.Println(err) // Such as: tournament 1 already has a sponsor, 0x…
	}
}

func ExampleParseUSDC() {
	amount, _ := client.ParseUSDC("10.5")
	fmt.Println(amount+client.OneUSDC, amount.Units())
	_, err := client.ParseUSDC("1,000")
	fmt.Println(err)
	// Output:
	// 11.5 10500000
	// "1,000" has a comma, which could mark decimals or thousands: write it like 1000 or 10.5
}
