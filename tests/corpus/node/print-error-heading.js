// @hosts node node10
// Errors as text.
Error.stackTraceLimit = 0;
class TimeoutError extends Error { constructor() { super('slow'); this.name = 'TimeoutError'; this.ms = 5; } }
console.log(new Error('plain'));
console.log(new TimeoutError());
console.log({ error: new RangeError('r') }, `${new TimeoutError()}`);
const rejected = Promise.reject(new Error('inside'));
rejected.catch(() => console.log(rejected));
