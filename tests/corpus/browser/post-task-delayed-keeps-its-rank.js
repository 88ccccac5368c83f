// @hosts chrome firefox
// A delayed task that is overdue, against one of its priority that was posted later.
scheduler.postTask(() => console.log('delayed'), { delay: 5 });
const end = Date.now() + 40;
while (Date.now() < end);
scheduler.postTask(() => console.log('posted later'));
