package deploy_test

import (
	"encoding/json"
	"math/big"
	"net/http"
	"net/http/httptest"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

// checkFalseUpgrades has a gateway misreport the upgrade to a wallet.
func (r *release) checkFalseUpgrades(d protocol.Deployment, honest client.Config) {
	t := r.t
	open := func(cfg client.Config, trust client.Trust) error {
		gateway := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			assert.NoError(t, json.NewEncoder(w).Encode(cfg))
		}))
		defer gateway.Close()
		trust.Dir = t.TempDir()
		wallet, err := client.New(gateway.URL, devchain.Key(referrer)).Wallet(t.Context(), trust)
		if err == nil {
			wallet.Close()
		}
		return err
	}
	pinned := client.Trust{Tournament: r.old.Tournament.Hex()}
	require.ErrorIs(t, open(honest, pinned), client.ErrHandedOver)

	// Without the old contracts, a bot's budget would start afresh.
	hidden := honest
	hidden.Previous = client.PreviousContracts{}
	require.ErrorContains(t, open(hidden, client.Trust{}), "took over from "+r.old.Tournament.Hex()+" after tournament 4")

	// Anyone can deploy contracts that name the old ones.
	const forger = 8
	setup := bindings.Setup{
		Director: at(forger), Standings: at(forger), Rules: at(forger), AppealWindow: 1, Previous: r.old.Tournament,
	}
	tournament := r.createAs(forger, &bindings.ChessBotsTournamentMetaData,
		bindings.NewChessBotsTournament().PackConstructor(d.USDC, d.Staking, d.Buyback, at(forger), at(forger), at(forger), setup))
	betting := r.createAs(forger, &bindings.ChessBettingPoolMetaData,
		bindings.NewChessBettingPool().PackConstructor(d.USDC, tournament))
	forged := honest
	forged.Contracts.Tournament, forged.Contracts.Betting = tournament.Hex(), betting.Hex()
	require.ErrorContains(t, open(forged, pinned), "as its tournament contract, not "+r.old.Tournament.Hex())
}

func (r *release) createAs(account int, contract *bind.MetaData, arguments []byte) common.Address {
	signer := bind.NewKeyedTransactor(devchain.Key(account), big.NewInt(31337))
	address, _, err := bind.DeployContract(signer, common.FromHex(contract.Bin), r.client, arguments)
	require.NoError(r.t, err)
	testenv.Until(r.t, "the contract is mined", func() bool {
		code, _ := r.client.CodeAt(r.t.Context(), address, nil)
		return len(code) > 0
	})
	return address
}
