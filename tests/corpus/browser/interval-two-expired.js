// @hosts chrome firefox
// Two intervals that both missed ticks each fire once.
const start = (name, period) => {
  const id = setInterval(() => console.log(name), period);
  setTimeout(() => clearInterval(id), 65);
};
start('thirty', 30);
start('twenty', 20);
const end = Date.now() + 85;
while (Date.now() < end);
