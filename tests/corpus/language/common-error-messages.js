// @hosts chrome node
// V8's words for the commonest mistakes.
const attempt = (f) => { try { f(); } catch ({ name, message }) { console.log(name, message); } };
const user = { address: null, greet: 'hi' };
attempt(() => user.profile.name);
attempt(() => user.address.city);
attempt(() => user.address.toString());
attempt(() => user.address[0]);
attempt(() => { user.profile.name = 1; });
attempt(() => user.greet());
attempt(() => user.missing());
attempt(() => user());
attempt(() => Promise.resolve().done());
attempt(() => new user.greet());
attempt(() => { early; let early; });
attempt(() => { const fixed = 1; fixed = 2; });
attempt(() => nowhere);
attempt(() => new Promise());
attempt(() => Promise(() => {}));
attempt(function recurse() { recurse(); });
(async () => { await null; user.profile.then(); })().catch((error) => console.log(error.message));
