// @hosts chrome firefox
// A channel that is opened after a broadcast may miss it.
const a = new BroadcastChannel('x');
a.postMessage('early');
const b = new BroadcastChannel('x');
b.onmessage = ({ data }) => console.log(data);
a.postMessage('late');
