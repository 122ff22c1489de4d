package trace

import "math/bits"

// keySet holds what happened to each key. An entry is the key's hash with the events in its lowest bits.
//
// It is not a map, since nearly every access misses the processor's cache: entries made in a batch wait for memory
// together, which is several times as fast.
type keySet struct {
	// slots is an open-addressed table, at most half full, in the order of the hashes. 0 is a free slot.
	slots   []uint64
	used    int
	pending []uint64
}

const keyBatch = 512

func (s *keySet) add(hash uint64, events keyEvents) {
	if s.pending = append(s.pending, hash&^uint64(allEvents)|uint64(events)); len(s.pending) == keyBatch {
		s.flush()
	}
}

// all yields the events of each key.
func (s *keySet) all(yield func(keyEvents) bool) {
	s.flush()
	for _, entry := range s.slots {
		if entry != 0 && !yield(keyEvents(entry)&allEvents) {
			return
		}
	}
}

func (s *keySet) flush() {
	if old, needed := s.slots, 2*(s.used+len(s.pending)); needed > len(old) {
		s.slots, s.used = make([]uint64, 2*needed), 0
		s.insert(old)
	}
	s.insert(s.pending)
	s.pending = s.pending[:0]
}

func (s *keySet) insert(entries []uint64) {
	slots := s.slots
	for _, entry := range entries {
		if entry == 0 {
			continue
		}
		hash := entry &^ uint64(allEvents)
		i, _ := bits.Mul64(hash, uint64(len(slots)))
		for slots[i] != 0 && slots[i]&^uint64(allEvents) != hash {
			if i++; i == uint64(len(slots)) {
				i = 0
			}
		}
		if slots[i] == 0 {
			s.used++
		}
		slots[i] |= entry
	}
}
