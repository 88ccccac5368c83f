// @hosts node
// The interval iterator yields once for each period that has ended.
import { setInterval as every, setTimeout as sleep } from 'node:timers/promises';
console.log('start');
const ticker = every(30, 'beat');
console.log(await ticker.next());
await sleep(75);
ticker.next().then((result) => console.log('a', result));
ticker.next().then((result) => console.log('b', result));
ticker.return('bye').then((result) => console.log('c', result));
ticker.next().then((result) => console.log('d', result));
let chain = Promise.resolve();
for (let i = 1; i <= 5; i++) chain = chain.then(() => console.log('step', i));
