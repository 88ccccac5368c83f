package generated

// few keeps a listener that triggers itself from doing so for ever.
const helpers = `
	const few = (f, left = 2) => (...args) => left-- > 0 ? f(...args) : undefined;
	const busy = (ms) => { for (const end = Date.now() + ms; Date.now() <= end; ); };`

var language = theme{
	declare: helpers + `
		let open; const gate = new Promise((resolve) => { open = resolve; });`,
	statements: `
		Promise.resolve().then(() => {$B});
		Promise.resolve($P).then(() => {$B}).«then|finally»(() => {$B});
		Promise.resolve().«then|finally»(() => $P).then(() => {$B}, () => {$B});
		Promise.reject(new Error($L)).«then(() => {}).|finally(() => {}).|»catch(() => {$B});
		new Promise((resolve) => resolve($P)).then(() => {$B});
		Promise.«all|race»([$P, $P]).then(() => {$B}, () => {$B});
		!Promise.«any|allSettled»([$P, $P]).then(() => {$B}, () => {$B});
		!queueMicrotask(() => {$B});
		!Array.fromAsync([$P, $P]).then(() => {$B});
		!Promise.try(«async |»() => $P).then(() => {$B});
		(async () => {$A})();
		(async () => {$A})().then(() => {$B});
		{ const it = (async function* () {$G})(); for (const step of ["next", "«next|return|throw»", "next"]) it[step](«1|Promise.resolve()»).then((r) => console.log($L, r.done), () => console.log($L)); }
		gate.then(() => {$B}); «open();|»
		open(«|$P»);`,
	awaitables: `
		null
		Promise.resolve()
		Promise.resolve().then(() => console.log($L))
		({ then(resolve) { console.log($L); resolve(); } })
		(async () => $P)()
		(async () => { await $P; })()
		new Promise((resolve) => setTimeout(resolve, $D))`,
	async: `
		await $P; console.log($L);
		await $P; console.log($L);
		try { await Promise.reject(new Error()); } catch (error) {$A}
		for await (const value of [$P, $P]) { console.log($L); «break;|» }
		for await (const value of (async function* () {$G})()) { console.log($L); «break;||» }`,
}

// oddities are the corners of the language, and code that is made at run time.
var oddities = theme{
	declare: `
		class Sub extends Promise { then(...args) { console.log($L); return super.then(...args); } }
		const patched = Object.assign(Promise.resolve(), { then(...args) { console.log($L); return Promise.prototype.then.apply(this, args); } });`,
	statements: `
		Sub.«resolve($P)|all([$P])|race([$P])».«then|finally»(() => {$B});
		new Promise((resolve, reject) => { resolve($P); reject(); resolve(); }).then(() => {$B});
		new (class { async run() {$A} })().run().finally(() => {$B});
		[1, 2].forEach(async () => {$A});
		{ const it = (function* () { yield $P; console.log($L); yield $P; })(), step = () => { const r = it.next(); if (!r.done) Promise.resolve(r.value).then(step); }; step(); }
		«eval|Function»('(async () => { await null; console.log($L); })()');`,
	awaitables: `
		Sub.resolve()
		patched
		({ get then() { console.log($L); return undefined; } })
		({ then(resolve) { setTimeout(resolve, $D); } })
		({ then(resolve) { resolve($P); throw new Error(); } })
		(async () => { try { return «await |»$P; } finally { console.log($L); } })()`,
	async: `
		console.log($L, [await $P, await $P].length);
		for await (const value of { [Symbol.«asyncIterator|iterator»]: () => ({ next: () => ({ value: $P }), return() { console.log($L); return {}; } }) }) break; console.log($L);`,
}

const yields = `
	yield $P; console.log($L);
	yield* [$P]; console.log($L);
	yield* (async function* () {$G})(); console.log($L);
	try { yield 1; } finally {$A}
	return $P;`

// sharedTimers are what browsers and Node have in common.
const sharedTimers = `
	setTimeout(() => {$B}, $D);
	setTimeout(() => {$B}, $D);
	setTimeout(() => {$B});
	setTimeout(async () => {$A}, $D);
	{ let left = «2|3»; const id = setInterval(() => { if (--left === 0) clearInterval(id); console.log($L); }, «0|1|2|5»); }
	{ const id = setInterval(() => { clearInterval(id); Promise.resolve().then(() => {$B}); }, $D); }
	timer = setTimeout(() => {$B}, $D);
	clearTimeout(timer);
	busy(«1|2|5|12»);`
