package loop

// A FIFO is a first-in, first-out queue. The zero FIFO is empty.
type FIFO[T any] struct {
	items []T
	head  int
}

// Len returns the number of items.
func (q *FIFO[T]) Len() int { return len(q.items) - q.head }

// Items returns the items, oldest first, without copying them.
func (q *FIFO[T]) Items() []T { return q.items[q.head:] }

// Push adds an item at the end.
func (q *FIFO[T]) Push(item T) {
	if len(q.items) == cap(q.items) && q.head >= q.Len() {
		n := copy(q.items, q.Items())
		clear(q.items[n:])
		q.items, q.head = q.items[:n], 0
	}
	q.items = append(q.items, item)
}

// Pop removes and returns the oldest item. The queue must not be empty.
func (q *FIFO[T]) Pop() T {
	var zero T
	item := q.items[q.head]
	q.items[q.head] = zero
	q.head++
	return item
}
