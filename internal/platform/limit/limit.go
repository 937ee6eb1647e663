// Package limit keeps floods out: it rations requests by key, and works out whose request one is.
package limit

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// maxKeys bounds a table to about 2 MB. Past it, the key that has been idle longest starts again with a full bucket.
const maxKeys = 8192

// Buckets gives each key its own allowance. A nil Buckets allows everything.
type Buckets struct {
	perSecond int
	mu        sync.Mutex
	buckets   *simplelru.LRU[string, *rate.Limiter]
}

// NewBuckets allows each key perSecond requests a second, in bursts of twice that. Zero sets no limit.
func NewBuckets(perSecond int) *Buckets {
	if perSecond <= 0 {
		return nil
	}
	buckets, _ := simplelru.NewLRU[string, *rate.Limiter](maxKeys, nil) // This fails only for a size below 1.
	return &Buckets{perSecond: perSecond, buckets: buckets}
}

// NewCreations limits what is free to make and costs the node something to keep, such as an account. It allows a
// hundredth of the rate of requests, and at least one a second.
func NewCreations(requestsPerSecond int) *Buckets { return NewBuckets((requestsPerSecond + 99) / 100) }

// Allow spends one request of the key's allowance, if it has any left.
func (b *Buckets) Allow(key string) bool {
	if b == nil {
		return true
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	bucket, ok := b.buckets.Get(key)
	if !ok {
		bucket = rate.NewLimiter(rate.Limit(b.perSecond), 2*b.perSecond)
		b.buckets.Add(key, bucket)
	}
	return bucket.Allow()
}
