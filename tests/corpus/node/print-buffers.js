// @hosts node node10
// A Buffer shows its bytes.
const buffer = Buffer.from('héllo');
console.log(buffer, buffer.length, buffer.toString('hex'), buffer.toString('base64'), `${buffer.slice(0, 1)}`);
console.log(Buffer.alloc(60, 'ab'), Buffer.alloc(0), { buffer });
console.log(JSON.stringify(Buffer.concat([Buffer.from([1]), Buffer.from('AQI=', 'base64')])), Buffer.isBuffer(buffer));
