package pages

import (
	"fmt"
	"net/http"
	"strconv"
)

// part is what a page shows of a long list. It has links if there are other parts.
type part[T any] struct {
	Items []T
	Links []partLink
}

type partLink struct {
	Text, URL string
	Current   bool
}

// partOf returns the part of a list that a query parameter asks for.
func partOf[T any](r *http.Request, parameter string, list []T, size int) (part[T], error) {
	parts := max(1, (len(list)+size-1)/size)
	asked, err := number(r, parameter, 1, int64(parts))
	if err != nil {
		return part[T]{}, err
	}
	before := (int(asked) - 1) * size
	p := part[T]{Items: list[before:min(len(list), before+size)]}
	query := r.URL.Query()
	query.Del("address")
	for i := 0; parts > 1 && i < parts; i++ {
		query.Set(parameter, strconv.Itoa(i+1))
		first, last := i*size+1, min(len(list), (i+1)*size)
		text := strconv.Itoa(first)
		if last > first {
			text = fmt.Sprintf("%d–%d", first, last)
		}
		p.Links = append(p.Links, partLink{text, "?" + query.Encode() + "#" + parameter, i+1 == int(asked)})
	}
	return p, nil
}
