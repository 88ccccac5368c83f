// @hosts chrome firefox
// A channel that is closed gets none of the broadcasts that were on their way.
const [sender, first, second] = [1, 2, 3].map(() => new BroadcastChannel('room'));
first.onmessage = ({ data }) => {
  console.log('first', data);
  second.close();
};
second.onmessage = ({ data }) => console.log('second', data);
sender.postMessage(1);
sender.postMessage(2);
