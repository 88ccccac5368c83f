// @hosts node node10
// Printing a small application's state.
class Queue { constructor() { this.items = [{ id: 1, run: async () => {} }]; this.byId = new Map([[1, this.items[0]]]); this.owner = null; } }
const queue = new Queue();
queue.owner = { queue, since: new Date(86400000), pattern: /x/ };
console.log(queue);
console.log('%d items, %s, %o', 1, 'ok', 'text');
console.log([new Queue(), [[], {}], 'ünï', 1e100, [true, false, true, false, true, false, true]]);
