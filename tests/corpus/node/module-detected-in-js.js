// @hosts node
// A .js file with import runs as a module.
import { nextTick } from 'process';
nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
