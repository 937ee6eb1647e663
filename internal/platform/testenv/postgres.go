package testenv

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	_ "github.com/lib/pq" // It registers the driver.
	"github.com/stretchr/testify/require"
)

// PostgresVariable names a cluster on which tests that would use SQLite make their databases instead.
const PostgresVariable = "TEST_POSTGRES"

// Postgres is a throwaway cluster, which listens only on a socket in its own directory.
type Postgres struct {
	// URL is that of the cluster's first database.
	URL      string
	t        testing.TB
	bin, dir string
	settings []string
	owner    *syscall.Credential
	server   *exec.Cmd
}

// StartPostgres runs a new cluster from the installed binaries until the test ends. A setting is "name=value".
func StartPostgres(t testing.TB, settings ...string) *Postgres {
	t.Helper()
	bin, err := exec.Command(Program(t, "pg_config"), "--bindir").Output()
	require.NoError(t, err)
	p := &Postgres{t: t, settings: settings, bin: strings.TrimSpace(string(bin))}
	if _, err := os.Stat(filepath.Join(p.bin, "initdb")); err != nil {
		Missing(t, "the PostgreSQL server")
	}
	// The test's own directory is too long for a socket's path, and closed to other users.
	p.dir, err = os.MkdirTemp("", "pg-")
	require.NoError(t, err)
	t.Cleanup(func() {
		p.Crash()
		require.NoError(t, os.RemoveAll(p.dir))
	})
	// The server refuses to run as root.
	if os.Geteuid() == 0 {
		nobody, err := user.Lookup("nobody")
		require.NoError(t, err)
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		require.NoError(t, os.Chown(p.dir, uid, gid))
		p.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	}
	initdb := p.command("initdb", "--no-sync", "--auth=trust", "--username=test", "--encoding=UTF8", "--no-locale")
	output, err := initdb.CombinedOutput()
	require.NoError(t, err, "%s", output)
	p.URL = "postgres:///postgres?user=test&sslmode=disable&host=" + url.QueryEscape(p.dir)
	p.Start()
	return p
}

func (p *Postgres) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(p.bin, name), append(args, "-D", filepath.Join(p.dir, "data"))...)
	cmd.Dir, cmd.SysProcAttr = p.dir, &syscall.SysProcAttr{Credential: p.owner}
	return cmd
}

// Start starts the server, and returns once it takes connections.
func (p *Postgres) Start() {
	p.t.Helper()
	// Without fsync a crash of the server still loses nothing; only one of the machine would.
	p.server = p.command("postgres", "-k", p.dir)
	for _, setting := range append([]string{"listen_addresses=", "fsync=off", "max_connections=400"}, p.settings...) {
		p.server.Args = append(p.server.Args, "-c", setting)
	}
	require.NoError(p.t, p.server.Start())
	db, err := sql.Open("postgres", p.URL)
	require.NoError(p.t, err)
	defer db.Close()
	Until(p.t, "PostgreSQL is up", func() bool { return db.Ping() == nil })
}

// PID returns the id of the server's first process.
func (p *Postgres) PID() int { return p.server.Process.Pid }

// Crash stops the server at once, with no checkpoint.
func (p *Postgres) Crash() {
	if p.server != nil {
		_ = p.server.Process.Signal(syscall.SIGQUIT)
		_ = p.server.Wait()
		p.server = nil
	}
}

// Dump writes the cluster's first database to a file of plain SQL.
func (p *Postgres) Dump(file string) {
	p.t.Helper()
	dump, err := exec.Command(filepath.Join(p.bin, "pg_dump"), "--no-owner", "--inserts", p.URL).Output()
	require.NoError(p.t, err)
	// The lines that start with a backslash are commands for psql, which Load does without.
	dump = regexp.MustCompile(`(?m)^\\(un)?restrict .*$`).ReplaceAll(dump, nil)
	require.NoError(p.t, os.WriteFile(file, dump, 0o600))
}

// Load runs a file that Dump wrote on the cluster's first database.
func (p *Postgres) Load(file string) {
	p.t.Helper()
	dump, err := os.ReadFile(file)
	require.NoError(p.t, err)
	db, err := sql.Open("postgres", p.URL)
	require.NoError(p.t, err)
	defer db.Close()
	_, err = db.Exec(string(dump))
	require.NoError(p.t, err)
}

// NewDatabase creates an empty database in the cluster at a URL, and returns its own.
func NewDatabase(t testing.TB, cluster string) string {
	t.Helper()
	db, err := sql.Open("postgres", cluster)
	require.NoError(t, err)
	defer db.Close()
	name := "test_" + strings.ToLower(rand.Text())
	_, err = db.Exec(`CREATE DATABASE ` + name)
	require.NoError(t, err)
	return strings.Replace(cluster, "/postgres?", "/"+name+"?", 1)
}

// Database returns a new database's URL if tests are to run on PostgreSQL, and "" if on SQLite.
func Database(t testing.TB) string {
	if cluster := os.Getenv(PostgresVariable); cluster != "" {
		return NewDatabase(t, cluster)
	}
	return ""
}
