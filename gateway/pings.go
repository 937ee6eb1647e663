package gateway

import (
	"sync"
	"time"
)

const (
	pingInterval, pingTimeout = 25 * time.Second, 20 * time.Second
	// sharedPingInterval has a client give up on a frozen node after twice this, and go to another while its clocks wait.
	sharedPingInterval = 10 * time.Second
)

// pinger pings a socket some time after its last pong, and drops one that does not answer.
type pinger struct {
	interval, timeout time.Duration

	mu         sync.Mutex
	timer      *time.Timer
	awaitsPong bool
}

func (p *pinger) start(l *listener, shared bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.interval, p.timeout = pingInterval, pingTimeout
	if shared {
		p.interval, p.timeout = sharedPingInterval, sharedPingInterval
	}
	p.timer = time.AfterFunc(p.interval, func() { p.fallDue(l) })
}

func (p *pinger) fallDue(l *listener) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.awaitsPong {
		l.drop()
		return
	}
	p.awaitsPong = true
	p.timer.Reset(p.timeout)
	l.meter.asked()
	l.write([]byte{pingType})
}

func (p *pinger) ponged() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.awaitsPong = false
	p.timer.Reset(p.interval)
}

func (p *pinger) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer.Stop()
}
