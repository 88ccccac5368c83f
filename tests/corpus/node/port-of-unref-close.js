// @hosts node
// An unreferenced port hears of the other's closing only if the loop turns.
const { port1, port2 } = new MessageChannel();
port2.on('close', () => console.log('close 2'));
port1.close();
setTimeout(() => console.log('timer'), 20);
