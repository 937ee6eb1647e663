package store_test

import (
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"io"
	"net/url"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestTheDocumentedAddressOpensAServerWithoutTLS(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile(filepath.Join(testenv.Root(), "docs", "nodes.md"))
	require.NoError(t, err)
	documented := regexp.MustCompile(`postgres://\S+`).FindString(string(manual))
	require.Contains(t, documented, "chessbots@db.internal/chessbots")

	// The test's cluster listens on a socket file, where TLS is never asked for, so it is put behind a TCP port.
	cluster, err := url.Parse(testenv.StartPostgres(t).URL)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	go forward(listener, filepath.Join(cluster.Query().Get("host"), ".s.PGSQL.5432"))

	here := strings.NewReplacer("chessbots@db.internal/chessbots", "test@"+listener.Addr().String()+"/postgres")
	db, err := store.OpenPostgres(t.Context(), here.Replace(documented))
	require.NoError(t, err)
	require.NoError(t, db.Close())
}

func forward(listener net.Listener, socket string) {
	pipe := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}
	for {
		client, err := listener.Accept()
		if err != nil {
			return
		}
		server, err := net.Dial("unix", socket)
		if err != nil {
			_ = client.Close()
			continue
		}
		go pipe(client, server)
		go pipe(server, client)
	}
}
