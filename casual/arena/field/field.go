// Package field is the arena's physics: equal discs that bounce off each other and off the walls, and lose no energy.
package field

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

// The field's measures, in pixels.
const (
	Width  = 800
	Height = 600
	Radius = 5
	// startSpeed, in pixels a second, gives one of 100 particles a collision every two seconds or so.
	startSpeed = 130
)

// Particle is a disc. Its velocity is in pixels a second.
type Particle struct {
	X, Y, VX, VY float64
	// Held stops it where it is and lets the others pass through. It keeps its velocity for when it is let go.
	Held bool
}

// Field is the particles. It is not safe for concurrent use.
type Field struct {
	Particles []Particle
	byX       []int
}

// New scatters particles, each heading its own way.
func New(count int, rng *rand.Rand) *Field {
	f := &Field{Particles: make([]Particle, count), byX: make([]int, count)}
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * rng.Float64())
		f.byX[i] = i
		f.Particles[i] = Particle{
			X: Radius + rng.Float64()*(Width-2*Radius), Y: Radius + rng.Float64()*(Height-2*Radius),
			VX: startSpeed * cos, VY: startSpeed * sin,
		}
	}
	return f
}

// Step moves time on, and calls collided for each pair that has bounced, which may hold them.
func (f *Field) Step(elapsed time.Duration, collided func(i, j int)) {
	for i := range f.Particles {
		if p := &f.Particles[i]; !p.Held {
			p.X, p.VX = fold(p.X+p.VX*elapsed.Seconds(), p.VX, Width)
			p.Y, p.VY = fold(p.Y+p.VY*elapsed.Seconds(), p.VY, Height)
		}
	}
	// Only neighbours along x can touch.
	slices.SortFunc(f.byX, func(i, j int) int { return cmp.Compare(f.Particles[i].X, f.Particles[j].X) })
	for at, i := range f.byX {
		for _, j := range f.byX[at+1:] {
			p, q := &f.Particles[i], &f.Particles[j]
			if p.Held || q.X-p.X > 2*Radius {
				break
			}
			if !q.Held && bounce(p, q) {
				collided(i, j)
			}
		}
	}
}

// fold mirrors a position back between two walls, however far past them it is.
func fold(position, velocity, size float64) (float64, float64) {
	for position < Radius || position > size-Radius {
		wall := max(Radius, min(position, size-Radius))
		position, velocity = 2*wall-position, -velocity
	}
	return position, velocity
}

// bounce swaps two touching particles' velocities along the line between them, unless they are already parting.
func bounce(p, q *Particle) bool {
	dx, dy := q.X-p.X, q.Y-p.Y
	squared, closing := dx*dx+dy*dy, (p.VX-q.VX)*dx+(p.VY-q.VY)*dy
	if squared > 4*Radius*Radius || closing <= 0 {
		return false
	}
	share := closing / squared
	p.VX, p.VY = p.VX-share*dx, p.VY-share*dy
	q.VX, q.VY = q.VX+share*dx, q.VY+share*dy
	return true
}
