// Package roundrobin pairs round robins by FIDE's Berger tables. Entrants are numbered from 0, in order of entry.
package roundrobin

// CycleRounds returns the rounds in which everyone meets everyone else once. In an odd field each rests in one.
func CycleRounds(entrants int) int { return entrants - 1 + entrants%2 }

// Seats returns a round, counted from 1, as white, black, white, black, ..., and last whoever rests in an odd field.
// Every second cycle has the colours swapped. It takes at least two entrants.
func Seats(entrants, round int) []byte {
	cycle := CycleRounds(entrants)
	step, swapped := (round-1)%cycle, (round-1)/cycle%2 == 1
	// This entrant meets the last one, or rests in an odd field. The others pair off on either side of it.
	pivot := step * ((cycle + 1) / 2) % cycle

	var seats []byte
	seat := func(white, black int, swap bool) {
		if swap {
			white, black = black, white
		}
		seats = append(seats, byte(white), byte(black))
	}
	if entrants%2 == 0 {
		seat(pivot, entrants-1, swapped != (step%2 == 1))
	}
	for distance := 1; 2*distance < cycle; distance++ {
		seat((pivot+distance)%cycle, (pivot+cycle-distance)%cycle, swapped)
	}
	if entrants%2 == 1 {
		seats = append(seats, byte(pivot))
	}
	return seats
}
