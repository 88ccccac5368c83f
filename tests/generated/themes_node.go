package generated

const (
	nodeRequires = `
		const fs = require("fs"), events = require("events"), util = require("util");
		!const timers = require("timers/promises"), threads = require("worker_threads");`
	nodeImports = `
		import fs from "node:fs"; import events from "node:events"; import util from "node:util";
		import timers from "node:timers/promises"; import threads from "node:worker_threads";`
)

var nodeLoop = theme{
	declare: `let timer, immediate;`,
	statements: sharedTimers + `
		process.nextTick(() => {$B});
		process.nextTick(() => {$B});
		process.nextTick(async () => {$A});
		setImmediate(() => {$B});
		setImmediate(() => {$B});
		setImmediate(async () => {$A});
		immediate = setImmediate(() => {$B});
		clearImmediate(immediate);`,
	awaitables: `
		new Promise((resolve) => setImmediate(resolve))
		new Promise((resolve) => process.nextTick(resolve))`,
}

var nodeThemes = []theme{
	oddities,
	{ // references and refreshing
		declare: `const held = setTimeout(few(() => {$B}), $D), refresh = few(() => held.refresh());`,
		statements: `
			setTimeout(() => {$B}, $D).unref();
			setImmediate(() => {$B}).unref();
			{ let left = 3; const id = setInterval(() => { if (--left === 0) clearInterval(id); «id.refresh(); |busy(2); |»console.log($L); }, «1|2|5»)«.unref()|»; }
			!AbortSignal.timeout($D).onabort = () => {$B};
			held.«ref|unref|close»();
			refresh();`,
	},
	{ // promise timers
		declare: `!const aborter = new AbortController();`,
		statements: `
			!timers.setTimeout($D, 0, { «signal: aborter.signal|ref: false» }).then(() => {$B}, () => {$B});
			!timers.setImmediate(0«|, { signal: aborter.signal }»).then(() => {$B}, () => {$B});
			!aborter.abort();
			util.promisify(«setImmediate)(|setTimeout)($D»).then(() => {$B});
			util.callbackify(async () => {$A})(() => {$B});`,
		awaitables: `
			!timers.«setTimeout($D)|setImmediate()|scheduler.yield()|scheduler.wait($D)»`,
		async: `!{ let left = 2; for await (const tick of timers.setInterval($D)) { console.log($L); if (--left === 0) break; } }`,
	},
	{ // files
		declare: `// @file in.txt text`,
		statements: `
			fs.«readFile|stat|access|lstat»("«in.txt|in.txt|none.txt»", () => {$B});
			fs.promises.«readFile|stat|access»("«in.txt|in.txt|none.txt»").then(() => {$B}, () => {$B});
			fs.«writeFile|appendFile»("out.txt", $L, () => {$B});
			fs.«readdir(".", |mkdir("folder", |unlink("out.txt", |stat("out.txt", |copyFile("in.txt", "out.txt", »(error) => console.log($L, error && error.code));
			fs.open("in.txt", "r", (error, fd) => fs.close(fd, () => {$B}));
			«fs.readFileSync("in.txt");|console.log($L, fs.existsSync("out.txt"));»`,
		awaitables: `fs.promises.«readFile("in.txt")|stat("in.txt")|writeFile("out.txt", "text")|open("in.txt", "r").then((file) => file.close())»`,
	},
	{ // events
		declare: `
			const emitter = new events.EventEmitter(«|{ captureRejections: true }»);
			!const target = new EventTarget();`,
		setup: `
			emitter.on("ping", few(«() => {$B}|async () => {$A}»));
			emitter.on("error", few(() => {$B}));
			!target.addEventListener("ping", few(«() => {$B}|async () => {$A}»));`,
		statements: `
			emitter.emit("ping");
			emitter.emit("«ping|ping|error»", new Error($L));
			emitter.«once|prependOnceListener»("ping", () => {$B});
			!events.once(«emitter|target», "ping").then(() => {$B}, () => {$B});
			!target.dispatchEvent(new Event("ping"));`,
		async: `!for await (const args of events.on(emitter, "ping")) { console.log($L); break; } console.log($L);`,
	},
	{ // ports
		declare: `
			!const { port1, port2 } = new threads.MessageChannel();
			!setTimeout(() => port«1|2».close(), «5|20|30»);`,
		setup: `
			!port1.on("message", few((data) => { console.log(data); (() => {$B})(); }, 3));
			!port2.«on("message", |addEventListener("message", »few(() => {$B}));
			!port«1|2».on("close", () => {$B});`,
		statements: `
			!port2.postMessage($L);
			!port«1|2».postMessage($L);
			!port2.postMessage($L); port2.postMessage($L);
			!«port1.close();|port1.unref();|console.log($L, threads.receiveMessageOnPort(port1));»`,
	},
	{ // errors and rejections
		declare: `
			let lost = Promise.resolve();
			process.on("unhandledRejection", few(() => {$B}));`,
		setup: `
			process.on("uncaughtException", few(() => {$B}));
			process.on("rejectionHandled", few(() => {$B}));`,
		statements: `
			lost = Promise.reject(new Error($L));
			lost = (async () => { await $P; throw new Error($L); })();
			lost.catch(() => {$B});
			«setTimeout|setImmediate|process.nextTick»(() => { console.log($L); throw new Error($L); });
			!queueMicrotask(() => { throw new Error($L); });`,
	},
	{ // the life of the process
		declare: `process.on("exit", (code) => console.log("exit", code));`,
		setup: `
			process.on("beforeExit", few(() => {$B}));
			process.on("exit", () => {$B});
			process.on("warning", few(() => {$B}));`,
		statements: `
			process.once("beforeExit", () => {$B});
			process.emitWarning($L);
			process.stdout.write($L + "\n", () => {$B});
			«process.exitCode = 3;|console.error($L);|setTimeout(() => process.exit(), $D);»`,
	},
}
