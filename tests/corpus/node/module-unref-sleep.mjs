// @hosts node
// Awaiting an unreferenced timer ends with 13.
import { setTimeout } from 'node:timers/promises';
process.on('beforeExit', () => console.log('beforeExit'));
await setTimeout(50, 0, { ref: false });
console.log('unreachable');
