// @hosts chrome firefox
// Delayed tasks of the background that are overdue together with timers and other tasks.
const post = (name, priority, delay) => scheduler.postTask(() => console.log(name), { priority, delay });
post('background 5', 'background', 5);
setTimeout(() => console.log('timer 20'), 20);
post('background 30', 'background', 30);
setTimeout(() => console.log('timer 45'), 45);
post('background 0', 'background', 0);
const end = Date.now() + 80;
while (Date.now() < end);
