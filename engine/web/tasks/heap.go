package tasks

import "container/heap"

// A taskHeap is a priority queue from which any task can be removed.
type taskHeap struct {
	tasks  []*Task
	before func(a, b *Task) bool
}

func byPlace(a, b *Task) bool { return a.place.before(b.place) }

func byDue(a, b *Task) bool {
	if x, y := a.window.Due+a.leeway, b.window.Due+b.leeway; x != y {
		return x < y
	}
	return a.tie < b.tie
}

func (h *taskHeap) first() *Task {
	if len(h.tasks) == 0 {
		return nil
	}
	return h.tasks[0]
}

func (h *taskHeap) add(t *Task) { heap.Push(h, t) }

func (t *Task) leaveHeap() {
	if t.heap != nil {
		heap.Remove(t.heap, int(t.index))
	}
}

// moveTo changes the place of the first task of a source.
func (t *Task) moveTo(p place) {
	t.place = p
	heap.Fix(t.heap, int(t.index))
}

func (h *taskHeap) Len() int           { return len(h.tasks) }
func (h *taskHeap) Less(i, j int) bool { return h.before(h.tasks[i], h.tasks[j]) }

func (h *taskHeap) Swap(i, j int) {
	h.tasks[i], h.tasks[j] = h.tasks[j], h.tasks[i]
	h.tasks[i].index, h.tasks[j].index = int32(i), int32(j)
}

func (h *taskHeap) Push(x any) {
	t := x.(*Task)
	t.heap, t.index = h, int32(len(h.tasks))
	h.tasks = append(h.tasks, t)
}

func (h *taskHeap) Pop() any {
	last := len(h.tasks) - 1
	t := h.tasks[last]
	h.tasks[last], t.heap = nil, nil
	h.tasks = h.tasks[:last]
	return t
}
