// @hosts chrome firefox
// Aborting a task from its own callback rejects it; from a later task it does not.
const own = new AbortController();
scheduler.postTask(() => own.abort('own'), { signal: own.signal }).catch((reason) => console.log('rejected', reason));
const later = new AbortController();
scheduler.postTask(async () => {
  await new Promise((resolve) => setTimeout(resolve));
  later.abort('later');
  return 'finished';
}, { signal: later.signal }).then(console.log);
scheduler.postTask(() => {}, { signal: AbortSignal.abort('before') }).catch((reason) => console.log('rejected', reason));
