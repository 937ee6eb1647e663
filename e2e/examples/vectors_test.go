package examples_test

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/docs"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// Each script follows the guide's words to hash 1. e4 e5, and signs the guide's three messages.
const (
	withViem = `
import { concat, keccak256, toHex, zeroHash } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
const { domain, types, values } = JSON.parse(process.argv[2]);
const square = (name) => 'abcdefgh'.indexOf(name[0]) + 8 * (name[1] - 1);
const add = (hash, uci) => keccak256(concat([hash, toHex((square(uci) << 6) | square(uci.slice(2)), { size: 2 })]));
const message = { ...values, movesHash: ['e2e4', 'e7e5'].reduce(add, zeroHash) };
const account = privateKeyToAccount('0x' + '22'.repeat(32)), signatures = {};
for (const primaryType in types) signatures[primaryType] = await account.signTypedData({ domain, types, primaryType, message });
console.log(JSON.stringify(signatures));`
	withEthAccount = `
import json, sys
from eth_account import Account
from eth_utils import keccak
guide, moves_hash = json.loads(sys.argv[1]), bytes(32)
square = lambda name: "abcdefgh".index(name[0]) + 8 * (int(name[1]) - 1)
for uci in ("e2e4", "e7e5"):
    moves_hash = keccak(moves_hash + (square(uci) << 6 | square(uci[2:])).to_bytes(2, "big"))
message = guide["values"] | {"movesHash": moves_hash}
sign = lambda kind: Account.sign_typed_data("22" * 32, guide["domain"], {kind: guide["types"][kind]}, message)
print(json.dumps({kind: sign(kind).signature.to_0x_hex() for kind in guide["types"]}))`
)

func TestTheGuidesSignatures(t *testing.T) {
	t.Parallel()
	text := markdown(docs.AgentGuide).blocks("json")[0]
	var guide struct {
		Domain struct {
			ChainID           int64
			VerifyingContract common.Address
		}
		Values struct {
			GameID, TimeMs   int64
			Ply, Side        int
			MovesHash        common.Hash
			WhiteMs, BlackMs uint32
		}
		Signatures json.RawMessage
	}
	require.NoError(t, json.Unmarshal([]byte(text), &guide))
	want, v := string(guide.Signatures), guide.Values

	t.Run("in Go", func(t *testing.T) {
		require.Equal(t, tournament.GameID{Tournament: 1, Round: 1}.PoolID(), v.GameID)
		require.Equal(t, signed.HashMoves(common.Hash{}, "e2e4", "e7e5"), v.MovesHash)
		game := signed.NewGame(guide.Domain.ChainID, guide.Domain.VerifyingContract, v.GameID)
		receipt := signed.Receipt{Ply: v.Ply, MovesHash: v.MovesHash, ClocksMs: [2]uint32{v.WhiteMs, v.BlackMs}, TimeMs: v.TimeMs}
		signatures := map[string]hexutil.Bytes{}
		for kind, digest := range map[string]common.Hash{
			"Move": game.Move(v.Ply, v.MovesHash), "Resignation": game.Resignation(v.Side), "Receipt": game.Receipt(receipt),
		} {
			var err error
			signatures[kind], err = signed.Sign(crypto.ToECDSAUnsafe(bytes.Repeat([]byte{0x22}, 32)), digest)
			require.NoError(t, err)
		}
		got, err := json.Marshal(signatures)
		require.NoError(t, err)
		require.JSONEq(t, want, string(got))
	})
	t.Run("in viem", func(t *testing.T) {
		cmd := testenv.Node(t, "-", text)
		cmd.Args = slices.Insert(cmd.Args, 1, "--input-type=module")
		cmd.Stdin = strings.NewReader(withViem)
		require.JSONEq(t, want, harness.Output(t, cmd))
	})
	t.Run("in eth-account", func(t *testing.T) {
		require.JSONEq(t, want, harness.Output(t, exec.CommandContext(t.Context(), python(t), "-c", withEthAccount, text)))
	})
}
