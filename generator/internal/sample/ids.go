package sample

import (
	"hash/maphash"
	"strings"
)

var idSeed = maphash.MakeSeed()

// requestIDs gives each different request id a number. The empty id has the number 0.
// It holds all ids in one string, since the garbage collector would visit a million strings again and again.
type requestIDs struct {
	text strings.Builder
	// ends holds where each id but the empty one ends in text.
	ends []int32
	// index finds a number by the id's hash. Two of MaxRequests ids share a hash with a chance below 1 in 10⁷.
	// It is made when it is needed, and dropped when the reading is over.
	index map[uint64]int32
}

// count includes the empty id.
func (r *requestIDs) count() int { return len(r.ends) + 1 }

func (r *requestIDs) id(number int32) string {
	switch number {
	case 0:
		return ""
	case 1:
		return r.text.String()[:r.ends[0]]
	}
	return r.text.String()[r.ends[number-2]:r.ends[number-1]]
}

// number returns 0 and false for a new id that would pass the limits.
func (r *requestIDs) number(id string) (number int32, ok bool) {
	last := int32(len(r.ends))
	switch id {
	case "":
		return 0, true
	case r.id(last): // a request's rows often stand together
		return last, true
	}
	if r.index == nil {
		r.index = make(map[uint64]int32, last)
		for n := int32(1); n <= last; n++ {
			r.index[maphash.String(idSeed, r.id(n))] = n
		}
	}
	hash := maphash.String(idSeed, id)
	if known := r.index[hash]; known != 0 {
		return known, true
	}
	if last == MaxRequests || r.text.Len()+len(id) > MaxRequestIDBytes {
		return 0, false
	}
	r.text.WriteString(id)
	r.ends, r.index[hash] = append(r.ends, int32(r.text.Len())), last+1
	return last + 1, true
}
