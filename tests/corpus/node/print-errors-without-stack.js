// @hosts node node10
// An error whose stack is only a heading prints in brackets.
const bare = (error) => Object.assign(error, { stack: `${error.name}: ${error.message}` });
class HttpError extends Error {}
console.log(bare(new TypeError('bad')), [bare(new Error('inside'))]);
console.log(bare(Object.assign(new HttpError('gone'), { status: 410 })));
console.log(bare(new Error('outer', { cause: 'why' })));
