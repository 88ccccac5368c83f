// @hosts chrome firefox
// Chains of timers, port messages and window messages take turns.
const { port1, port2 } = new MessageChannel();
const chain = (name, again) => {
  let turns = 0;
  return () => {
    console.log(name, ++turns);
    if (turns < 3) again();
  };
};
const timer = chain('timeout', () => setTimeout(timer));
port1.onmessage = chain('port', () => port2.postMessage(0));
onmessage = chain('window', () => postMessage(0, '*'));
setTimeout(timer);
port2.postMessage(0);
postMessage(0, '*');
