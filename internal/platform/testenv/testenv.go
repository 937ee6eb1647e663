// Package testenv gives tests the real programs that they run against.
package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Root returns the checkout's top directory.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "..")
}

// Long skips a test that belongs to `make test-long`, which picks such tests by their TestLong prefix.
func Long(t testing.TB) {
	t.Helper()
	if os.Getenv("TEST_LONG") == "" {
		t.Skip("runs in `make test-long`")
	}
}

// Slow skips a test in `make test`. It is for packages that `make test-long` runs again, with the race detector.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("runs in `make test-long`")
	}
}

// Missing skips a test that lacks something optional. In CI nothing is optional.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is missing, and CI may not skip tests", what)
	}
	Skip(t, what)
}

// Skip skips a test, loudly, for want of something. In CI it is only for data that is not ours to hand out.
func Skip(t testing.TB, what string) {
	t.Helper()
	if log, err := os.OpenFile(os.Getenv("TEST_SKIPS"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644); err == nil {
		fmt.Fprintf(log, "SKIPPED: %s, as %s is missing\n", t.Name(), what)
		_ = log.Close()
	}
	t.Skipf("SKIPPED: %s is missing", what)
}

// nodeModules returns the directory of the npm packages. It may be absent, but a broken install is no reason to skip.
func nodeModules(t testing.TB) string {
	t.Helper()
	dir := filepath.Join(Root(), "node_modules")
	if packages, err := os.ReadDir(dir); err == nil && len(packages) == 0 {
		t.Fatalf("%s is empty: remove it, and run `npm ci`", dir)
	}
	return dir
}

// Program finds an executable among the npm packages' own binaries, on PATH, or where Debian puts games.
func Program(t testing.TB, name string) string {
	t.Helper()
	foundry := filepath.Join(nodeModules(t), "@foundry-rs", name+"-"+runtime.GOOS+"-"+runtime.GOARCH, "bin", name)
	for _, candidate := range []string{foundry, name, filepath.Join("/usr/games", name)} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	Missing(t, "the program "+name)
	return ""
}

// Node prepares a JavaScript or TypeScript program, named from the checkout's top, that ends with the test.
func Node(t testing.TB, script string, args ...string) *exec.Cmd {
	t.Helper()
	if _, err := os.Stat(filepath.Join(nodeModules(t), "tsx")); err != nil {
		Missing(t, "node_modules (run `npm ci`)")
	}
	cmd := exec.CommandContext(t.Context(), Program(t, "node"), append([]string{"--import", "tsx", script}, args...)...)
	cmd.Dir = Root()
	return cmd
}
