package pages

import (
	"fmt"
	"slices"

	"github.com/chessbots-node/chessbots/indexer"
)

// chart is a line of ratings. Its coordinates are percentages, from the top left.
type chart struct {
	Points, Grid []point
}

type point struct {
	X, Y   float64
	Rating int
	Label  string
}

// ratingChart draws the rating after each completed tournament of a history, which is newest first. It is nil if none is.
func ratingChart(history []indexer.Entry) *chart {
	var c chart
	for _, entry := range slices.Backward(history) {
		if entry.Place == 0 {
			continue
		}
		if c.Points == nil {
			c.Points = []point{{Rating: entry.Rating, Label: fmt.Sprint("Before tournament ", entry.TournamentID)}}
		}
		c.Points = append(c.Points, point{Rating: entry.RatingAfter, Label: fmt.Sprint("After tournament ", entry.TournamentID)})
	}
	if c.Points == nil {
		return nil
	}
	low, high := c.Points[0].Rating, c.Points[0].Rating
	for _, p := range c.Points {
		low, high = min(low, p.Rating), max(high, p.Rating)
	}
	step := 25
	for high-low > 4*step {
		step *= 2
	}
	low, high = (low-1)/step*step, (high/step+1)*step
	y := func(rating int) float64 { return 100 * float64(high-rating) / float64(high-low) }
	for rating := low; rating <= high; rating += step {
		c.Grid = append(c.Grid, point{Y: y(rating), Rating: rating})
	}
	for i, p := range c.Points {
		c.Points[i].X, c.Points[i].Y = 100*float64(i)/float64(len(c.Points)-1), y(p.Rating)
	}
	return &c
}
