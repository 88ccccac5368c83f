// @hosts chrome firefox
// A delayed task of the background that is overdue before a visible one.
scheduler.postTask(() => console.log('background 5'), { priority: 'background', delay: 5 });
scheduler.postTask(() => console.log('visible 25'), { delay: 25 });
setTimeout(() => console.log('timer 45'), 45);
const end = Date.now() + 80;
while (Date.now() < end);
