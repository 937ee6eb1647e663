package testenv

import (
	"testing"
	"time"
)

// patience is far above any honest wait, so that a busy machine fails no test.
const patience = 4 * time.Minute

// Until waits for a condition, which runs on the test's own goroutine and so may fail the test itself.
func Until(t testing.TB, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
