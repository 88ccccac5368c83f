// @hosts chrome firefox
// A delayed task may be put off like a long timer, even when its delay is short.
scheduler.postTask(() => console.log('task 10'), { delay: 10 });
setTimeout(() => console.log('timeout 14'), 14);
setTimeout(() => console.log('timeout 30'), 30);
