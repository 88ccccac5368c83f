// @hosts chrome firefox
// Marks and measures reach their observer together, in a task.
new PerformanceObserver((list) => console.log(list.getEntries().map((e) => e.name).join())).observe({ entryTypes: ['mark', 'measure'] });
performance.mark('a'); performance.mark('b'); performance.measure('m', 'a', 'b');
Promise.resolve().then(() => console.log('micro'));
console.log('sync');
