package site_test

import (
	"testing"

	"github.com/chessbots-node/chessbots/internal/node/nodetest"
)

func TestAWrongAddressGetsAnErrorPage(t *testing.T) {
	t.Parallel()
	browse(t, "lost.js", nodetest.Start(t).URL, nil)
}
