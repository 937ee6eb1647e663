package client_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
)

func TestASignInIsGoodAtOneNodeOnly(t *testing.T) {
	t.Parallel()
	address := harness.Address(t)
	local, key := "http://"+address, newKey(t)
	front := newRelay(t, local, untouched)
	nodetest.Start(t, func(cfg *node.Config) { cfg.Listen, cfg.PublicURL = address, front.URL })
	signIn := func(gateway string) error {
		_, err := client.New(gateway, key).Token(t.Context())
		return err
	}
	post := func(url, body string, answer any) {
		response, err := http.Post(url, "application/json", strings.NewReader(body))
		require.NoError(t, err)
		defer response.Body.Close()
		text, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.Equal(t, http.StatusOK, response.StatusCode, string(text))
		require.NoError(t, json.Unmarshal(text, answer))
	}
	wallet := client.New(local, key).Address()

	t.Run("at its public address, and at its own from its machine", func(t *testing.T) {
		for _, gateway := range []string{front.URL, local} {
			assert.NoError(t, signIn(gateway))
			assert.NoError(t, signIn(strings.Replace(gateway, "127.0.0.1", "LocalHost", 1)+"/"))
		}
	})

	t.Run("another node that relays the challenge gets no signature", func(t *testing.T) {
		other := newRelay(t, local, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			assert.NotEqual(t, "/api/auth/verify", r.URL.Path)
			next.ServeHTTP(w, r)
		})
		assert.ErrorContains(t, signIn(other.URL), fmt.Sprintf("is for another node, %q", front.URL))
	})

	t.Run("a caller from outside cannot have another address named", func(t *testing.T) {
		for _, asked := range []string{"https://other.example.org", local, front.URL + "#\nNode: x"} {
			var challenge client.Challenge
			post(front.URL+"/api/auth/challenge", fmt.Sprintf(`{"wallet":%q,"node":%q}`, wallet, asked), &challenge)
			assert.Equal(t, []string{"Node: " + front.URL, "Chain ID: 31337"}, strings.Split(challenge.Challenge, "\n")[4:])
		}
	})

	t.Run("a program that names no node signs in, with its hex in any form", func(t *testing.T) {
		for _, form := range []string{"%x", "0X%X", " 0x%x\n", "0x0x%x"} {
			var challenge client.Challenge
			post(local+"/api/auth/challenge", fmt.Sprintf(`{"wallet":%q}`, wallet), &challenge)
			signature, err := crypto.Sign(accounts.TextHash([]byte(challenge.Challenge)), key)
			require.NoError(t, err)
			proof := fmt.Sprintf(`{"wallet":%q,"nonce":%q,"signature":%q}`, wallet, challenge.Nonce, fmt.Sprintf(form, signature))
			post(front.URL+"/api/auth/verify", proof, new(client.Session))
		}
	})

	t.Run("the key signs no other text", func(t *testing.T) {
		for _, c := range []struct{ old, forged, refusal string }{
			{"Sign this", "I agree to this", "not a ChessBots challenge"},
			{wallet, client.HouseWallet, "not a ChessBots challenge for this wallet"},
			{"31337", "31337\nI owe you", "not a ChessBots challenge"},
			{"\nNode: " + front.URL + "\nChain ID: 31337", "", "names no node"},
			{"31337", "143", "is for chain 143, not for chain 31337"},
		} {
			address := make(chan string, 1)
			forger := newRelay(t, local, rewriting("/api/auth/challenge", func(challenge *client.Challenge) {
				challenge.Challenge = strings.NewReplacer(c.old, c.forged, front.URL, <-address).Replace(challenge.Challenge)
			}))
			address <- forger.URL
			bot := client.Bot{Gateway: forger.URL, Key: key, Player: nodetest.Brief(0), Trust: client.Trust{Dir: t.TempDir()}}
			assert.ErrorContains(t, bot.Run(t.Context()), c.refusal)
		}
	})
}
