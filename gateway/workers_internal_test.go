package gateway

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

// The test also fails if a goroutine outlives it.
func TestWorkNeverWaitsForAWorkerAndIdleOnesEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := make(workers)
		var begun atomic.Int32
		for _, total := range []int32{3, 8} {
			for range total - begun.Load() {
				pool.run(func() {
					begun.Add(1)
					time.Sleep(time.Minute)
				})
			}
			synctest.Wait()
			require.Equal(t, total, begun.Load())
			time.Sleep(time.Minute + workerLingers/2)
		}
		time.Sleep(workerLingers)
	})
}
