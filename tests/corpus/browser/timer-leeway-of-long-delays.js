// @hosts chrome firefox
// A delay of 32 ms or more may be put off, so a shorter timer with a later deadline can overtake it.
setTimeout(() => console.log('33 ms from the start'), 33);
const end = performance.now() + 6;
while (performance.now() < end);
setTimeout(() => console.log('30 ms after 6 ms'), 30);
