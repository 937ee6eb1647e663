package node

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// devUpgradeSetting keeps the deployment that a play-money node has upgraded to, as it has no deployment file.
const devUpgradeSetting = "dev-upgrade"

// errDrained ends a play-money node that has finished the tournaments which kept it from upgrading.
var errDrained = errors.New("the old contracts have no tournament in play any more")

// checkGeneration lets a node on first-generation contracts finish their tournaments, unless they are handed over.
func (n *node) checkGeneration(ctx context.Context) error {
	d := &n.info.Deployment
	if err := d.ReadGeneration(ctx, n.chain); err != nil || !d.FirstGeneration {
		return err
	}
	successor, err := d.Successor(ctx, n.chain)
	if err != nil {
		return err
	}
	if successor != (common.Address{}) {
		return fmt.Errorf("the owner has handed over to the contract at %s: give --deployment the file that "+
			"`chessbots upgrade` writes", successor)
	}
	n.cfg.Log.Warn("the contracts are of the first generation, so this node finishes their tournaments and opens no more: " +
		"the owner has to run `chessbots upgrade`, and then the node needs a restart with the new deployment file")
	return nil
}

// upgradeDev moves a play-money node from first-generation contracts to new ones, unless a tournament is in play.
func (n *node) upgradeDev(ctx context.Context) error {
	var kept string
	err := n.db.GetContext(ctx, &kept, `SELECT value FROM settings WHERE name = $1`, devUpgradeSetting)
	if errors.Is(err, sql.ErrNoRows) {
		kept, err = n.handOver(ctx)
	}
	if errors.Is(err, deploy.ErrInPlay) {
		n.cfg.Log.Warn("the upgrade waits for the tournaments in play, and none opens until then: " +
			"`chessbots tournament cancel ID` ends one sooner")
		return nil
	}
	if err != nil {
		return fmt.Errorf("upgrade the contracts (--reset starts afresh): %w", err)
	}
	var d protocol.Deployment
	if err := json.Unmarshal([]byte(kept), &d); err != nil {
		return err
	}
	d.Previous.FirstGeneration = true
	n.info.Deployment = d
	return nil
}

func (n *node) handOver(ctx context.Context) (string, error) {
	n.cfg.Log.Info("the data is of an earlier release, so its contracts are being upgraded")
	d, err := deploy.UpgradeDev(ctx, n.chain, n.sender, n.info.Deployment, n.cfg.Dev.AppealWindow)
	if err != nil {
		return "", err
	}
	text, err := json.Marshal(d)
	if err != nil {
		return "", err
	}
	return n.db.GetOrSet(ctx, devUpgradeSetting, string(text))
}

// restartWhenDrained ends a play-money node once nothing is in play. The games of absent players end on their clocks,
// but a halted tournament would never end, so it is cancelled.
func (n *node) restartWhenDrained(ctx context.Context) {
	for wait.Sleep(ctx, watchInterval, nil) {
		inPlay, err := n.index.Tournaments(ctx, maxOpenTournaments, math.MaxInt64, tournament.RoundActive, tournament.RoundComplete)
		if err == nil && len(inPlay) == 0 && n.index.Status().CaughtUp {
			n.fail(errDrained)
			return
		}
		for _, t := range inPlay {
			if strings.HasPrefix(n.orchestrator.Problems()[t.ID], "halted") {
				err = errors.Join(err, n.orchestrator.Cancel(ctx, t.ID))
			}
		}
		if err != nil && ctx.Err() == nil {
			n.cfg.Log.Warn("the upgrade is held up", "error", err)
		}
	}
}
