// @hosts chrome firefox
// Delayed tasks of every priority are overdue together.
scheduler.postTask(() => console.log('background 5'), { priority: 'background', delay: 5 });
scheduler.postTask(() => console.log('visible 15'), { delay: 15 });
scheduler.postTask(() => console.log('blocking 25'), { priority: 'user-blocking', delay: 25 });
setTimeout(() => console.log('timer 20'), 20);
const end = Date.now() + 60; while (Date.now() < end);
