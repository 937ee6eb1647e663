package store

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestCommitsAreSpacedOutOnlyWhileTheDatabaseIsBusy(t *testing.T) {
	var rate writeRate
	now := time.Unix(0, 0)
	writeForASecond := func(writes int) {
		for range 100 {
			now = now.Add(10 * time.Millisecond)
			rate.count(writes/100, now)
		}
	}
	writeForASecond(600)
	assert.Zero(t, rate.commitInterval(0))
	assert.Equal(t, 16*time.Millisecond, rate.commitInterval(1))
	writeForASecond(2000)
	assert.Equal(t, 8*time.Millisecond, rate.commitInterval(0))
	assert.Equal(t, 24*time.Millisecond, rate.commitInterval(9))

	rate.count(2, now.Add(time.Minute))
	assert.Zero(t, rate.commitInterval(9), "a quiet spell is noticed at once")
}
