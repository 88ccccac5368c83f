// @hosts chrome firefox
// A timeout signal rejects a slow request, and leaves a fast one alone.
for (const delay of [150, 5]) {
  fetch(`/a?delay=${delay}`, { signal: AbortSignal.timeout(70) })
    .then(() => console.log('response', delay), (error) => console.log(error.name, delay));
}
setTimeout(() => console.log('timeout 110'), 110);
