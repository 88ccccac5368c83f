// @hosts chrome firefox
// A posted task that throws rejects its promise, and raises no error event.
onerror = () => console.log('error');
onunhandledrejection = ({ reason }) => console.log('unhandledrejection', reason);
scheduler.postTask(() => {
  queueMicrotask(() => console.log('microtask'));
  throw 'boom';
});
scheduler.postTask(() => console.log('next task'));
