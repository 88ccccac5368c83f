package tasks

// A taskList is a doubly linked list whose links are parts of the tasks. The elements of
// container/list would be a third of all that a timer allocates.
type taskList struct {
	first, last *link
	length      int
}

type link struct {
	task           *Task // nil while it is in no list
	previous, next *link
}

func (l *taskList) push(k *link, t *Task) {
	*k = link{task: t, previous: l.last}
	if l.last == nil {
		l.first = k
	} else {
		l.last.next = k
	}
	l.last = k
	l.length++
}

func (l *taskList) remove(k *link) {
	if k.previous == nil {
		l.first = k.next
	} else {
		k.previous.next = k.next
	}
	if k.next == nil {
		l.last = k.previous
	} else {
		k.next.previous = k.previous
	}
	*k = link{}
	l.length--
}
