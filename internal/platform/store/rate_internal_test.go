package store

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestCommitsAreSpacedOutOnlyUnderAHighMainLoad(t *testing.T) {
	var rate writeRate
	now, main := time.Unix(0, 0), AsMainLoad(t.Context())
	writeForASecond := func(ctx context.Context, writes int) {
		for range 100 {
			now = now.Add(10 * time.Millisecond)
			rate.count(slices.Repeat([]write{{ctx: ctx}}, writes/100), now)
		}
	}
	writeForASecond(t.Context(), 5000)
	assert.Zero(t, rate.commitInterval(9))
	writeForASecond(main, 300)
	assert.Zero(t, rate.commitInterval(0))
	assert.Equal(t, 24*time.Millisecond, rate.commitInterval(1))
	writeForASecond(main, 2000)
	assert.Equal(t, 8*time.Millisecond, rate.commitInterval(0))
	assert.Equal(t, 40*time.Millisecond, rate.commitInterval(9))

	rate.count([]write{{ctx: main}}, now.Add(time.Minute))
	assert.Zero(t, rate.commitInterval(9), "a quiet spell is noticed at once")
	rate.count(slices.Repeat([]write{{ctx: main}}, 50), now.Add(time.Minute+25*time.Millisecond))
	assert.Equal(t, 8*time.Millisecond, rate.commitInterval(0))
}
