package gateway

import "time"

// workerLingers is how long a goroutine waits for more work.
const workerLingers = time.Second

// workers reuses goroutines, since growing a new one's stack is a twentieth of a move's cost.
type workers chan func()

// run does the work on a goroutine that is idle, or else on a new one. It never waits.
func (w workers) run(work func()) {
	select {
	case w <- work:
	default:
		go w.serve(work)
	}
}

func (w workers) serve(work func()) {
	idle := time.NewTimer(workerLingers)
	for {
		work()
		idle.Reset(workerLingers)
		select {
		case work = <-w:
		case <-idle.C:
			return
		}
	}
}
