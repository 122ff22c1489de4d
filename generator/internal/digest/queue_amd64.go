//go:build !purego

package digest

import (
	"runtime"
	"slices"
	"sync"
)

// write is whole blocks for a hash that stands at a block's boundary.
type write struct {
	hash   *Hash
	blocks []byte
	done   chan struct{}
}

// queue gathers writes into batches. It holds one back only while another goroutine is sure to look at it again,
// so no one ever waits for a write that has not been made.
type queue struct {
	mu      sync.Mutex
	waiting []*write
	// waking counts the writers that are done and have not run since. Most of them will soon bring more.
	waking int
	// flushing is set from when flush is started until it runs.
	flushing bool
}

var shared queue

func (h *Hash) addTogether(blocks []byte) {
	w := &write{h, blocks, make(chan struct{})}
	shared.update(func() { shared.waiting = append(shared.waiting, w) })
	<-w.done
	h.addAlone(w.blocks)
	shared.update(func() { shared.waking-- })
}

// update makes a change, and starts whatever work is then due.
func (q *queue) update(change func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	change()
	for len(q.waiting) >= lanes {
		go q.hash(slices.Clone(q.waiting[:lanes]))
		q.waiting = slices.Delete(q.waiting, 0, lanes)
	}
	if len(q.waiting) > 0 && q.waking == 0 && !q.flushing {
		q.flushing = true
		go q.flush()
	}
}

// flush hashes a batch that is not full. It lets the other goroutines go first,
// so the busier the processors are, the more writes have joined by then.
func (q *queue) flush() {
	runtime.Gosched()
	var batch []*write
	q.update(func() {
		if q.flushing = false; q.waking == 0 {
			batch, q.waiting = q.waiting, nil
		}
	})
	if len(batch) > 0 {
		q.hash(batch)
	}
}

// hash advances a batch. What is left of it goes first in the queue, to be joined by new writes, unless that is little.
func (q *queue) hash(batch []*write) {
	best.advance(batch)
	q.update(func() {
		for _, w := range slices.Backward(batch) {
			if len(w.blocks) >= worthWaiting {
				q.waiting = slices.Insert(q.waiting, 0, w)
			} else {
				q.waking++
				close(w.done)
			}
		}
	})
}
