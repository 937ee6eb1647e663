package field

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func energy(f *Field) (sum float64) {
	for _, p := range f.Particles {
		sum += p.VX*p.VX + p.VY*p.VY
	}
	return sum
}

func of(particles ...Particle) *Field {
	f := New(len(particles), rand.New(rand.NewPCG(0, 0)))
	f.Particles = particles
	return f
}

func TestEnergyIsConservedAndNoParticleEscapes(t *testing.T) {
	for seed, step := range []time.Duration{10 * time.Millisecond, 50 * time.Millisecond, time.Second, time.Minute} {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		f, collisions := New(100, rng), 0
		before := energy(f)
		for range 500 {
			f.Particles[rng.IntN(100)].Held = rng.IntN(4) == 0
			f.Step(step, func(_, _ int) { collisions++ })
			for _, p := range f.Particles {
				if !(p.X >= Radius && p.X <= Width-Radius && p.Y >= Radius && p.Y <= Height-Radius) {
					t.Fatalf("with steps of %s, a particle escaped: %+v", step, p)
				}
			}
		}
		require.Greater(t, collisions, 50)
		require.InEpsilon(t, before, energy(f), 1e-12)
	}
}

func TestACollisionSwapsTheVelocitiesAlongTheLineOfContact(t *testing.T) {
	f, collisions := of(Particle{X: 106, Y: 108}, Particle{X: 100, Y: 100, VX: 25}), 0
	for range 2 {
		f.Step(0, func(_, _ int) { collisions++ })
	}
	require.Equal(t, 1, collisions, "particles that are parting do not collide again")
	require.Equal(t, []Particle{{X: 106, Y: 108, VX: 9, VY: 12}, {X: 100, Y: 100, VX: 16, VY: -12}}, f.Particles)
}

func TestAWallReflects(t *testing.T) {
	f := of(Particle{X: 790, Y: 10, VX: 20, VY: -10})
	f.Step(time.Second, nil)
	require.Equal(t, Particle{X: 780, Y: 10, VX: -20, VY: 10}, f.Particles[0])
}

func TestAHeldParticleStaysAndIsPassedThrough(t *testing.T) {
	held := Particle{X: 100, Y: 100, VX: -7, Held: true}
	f := of(held, Particle{X: 80, Y: 100, VX: 4})
	for range 10 {
		f.Step(time.Second, func(_, _ int) { t.Fatal("they collided") })
	}
	require.Equal(t, []Particle{held, {X: 120, Y: 100, VX: 4}}, f.Particles)
}

func TestParticlesInOneSpotStayNumbers(t *testing.T) {
	f := of(Particle{X: 100, Y: 100, VX: 3}, Particle{X: 100, Y: 100, VX: -4})
	f.Step(0, nil)
	require.Equal(t, 25.0, energy(f))
}
