// @hosts chrome firefox
// A value that cannot be cloned throws in the sender, and nothing is delivered.
onmessage = ({ data, source }) => console.log('message', data.size, source === window);
try {
  postMessage(() => {}, '*');
} catch (error) {
  console.log(error.name);
}
postMessage(new Set([1, 2]));
postMessage(new Set(), 'https://elsewhere.example');
