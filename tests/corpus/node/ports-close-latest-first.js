// @hosts node
// The close phase takes the latest handle first.
for (const n of [1, 2, 3]) {
  const { port1, port2 } = new MessageChannel();
  port1.on('close', () => console.log('close', n));
  port2.on('close', () => console.log('peer', n));
  port1.close();
}
