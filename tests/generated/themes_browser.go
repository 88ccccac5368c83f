package generated

var timers = theme{
	declare: `let timer;`,
	statements: sharedTimers + `
		{ let left = «3|7»; const again = () => { console.log($L); if (--left > 0) setTimeout(again); }; again(); }
		AbortSignal.timeout($D).onabort = () => {$B};`,
}

const pageEvents = `
	document.addEventListener("«DOMContentLoaded|readystatechange»", () => {$B});
	addEventListener("«load|pageshow»", () => {$B});`

var insideWorker = theme{
	declare: `const few = (f, left = 2) => (...args) => left-- > 0 ? f(...args) : undefined, busy = (ms) => { for (const end = Date.now() + ms; Date.now() <= end; ); }; let timer, open; const gate = new Promise((resolve) => { open = resolve; });`,
	statements: `
		postMessage($L);
		onmessage = few(() => {$B});
		addEventListener("message", ({ ports }) => ports.length ? ports[0].postMessage(0) : postMessage($L));
		«close();|fetch("/a?delay=$D").then(() => {$B});|scheduler.postTask(() => {$B});»`,
}

var browserThemes = []theme{
	oddities,
	{ // scripts that are made at run time
		declare: `const insert = (type, text) => document.body.append(Object.assign(document.createElement("script"), { type, text }));`,
		statements: `
			insert("«|module»", 'console.log($L); Promise.resolve().then(() => console.log($L)); «|setTimeout(() => console.log($L));|throw new Error($L);»');
			insert("module", 'console.log($L); await «null|new Promise((resolve) => setTimeout(resolve))»; console.log($L);');
			setTimeout('console.log($L)', $D);`,
	},
	{ // focus and forms
		declare: `
			document.body.insertAdjacentHTML("afterbegin", '<form id="form"><input id="field"><label id="label" for="tick">label</label><input id="tick" type="checkbox"><button id="go">go</button></form><details id="more"></details>');
			«// @click #go|// @click #label|// @click #field|const apart = 0;|const apart = 0;»
			const [form, field, tick, go, more] = ["form", "field", "tick", "go", "more"].map((id) => document.getElementById(id));
			form.addEventListener("submit", (event) => event.preventDefault());`,
		setup: `
			form.addEventListener("«submit|reset|change|click»", few(() => {$B}));
			form.addEventListener("«focusin|focusout|input»", few(() => {$B}));
			more.ontoggle = few(() => {$B});`,
		statements: `
			«field|tick|go».«focus|blur|click»();
			form.«requestSubmit|reset»();
			more.open = «true|!more.open»;`,
	},
	{ // frames and idle time
		declare: `let frame, idle;`,
		statements: `
			requestAnimationFrame(() => {$B});
			requestAnimationFrame(async () => {$A});
			frame = requestAnimationFrame(() => {$B});
			cancelAnimationFrame(frame);
			idle = requestIdleCallback(() => {$B}«|, { timeout: 5 }»);
			«cancelIdleCallback(idle);|requestIdleCallback(() => {$B});»`,
		awaitables: `new Promise((resolve) => requestAnimationFrame(() => resolve()))`,
	},
	{ // ports
		declare: `const { port1, port2 } = new MessageChannel();`,
		setup: `
			port1.onmessage = few(({ data }) => { console.log(data); (() => {$B})(); }, 3);
			port2.onmessage = few(() => {$B});`,
		statements: `
			port2.postMessage($L);
			port«1|2».postMessage($L);
			port2.postMessage($L); port2.postMessage($L);
			«port1.close();|port2.close();|port1.start();|port2.addEventListener("message", few(() => {$B}));»
			{ const channel = new MessageChannel(); channel.port2.postMessage(0); channel.port1.onmessage = () => {$B}; }`,
		awaitables: `new Promise((resolve) => { const channel = new MessageChannel(); channel.port1.onmessage = resolve; channel.port2.postMessage(0); })`,
	},
	{ // window messages and broadcasts
		declare: `const sender = new BroadcastChannel("news"), receiver = new BroadcastChannel("news");`,
		setup: `
			addEventListener("message", ({ data }) => console.log(data));
			addEventListener("message", few(() => {$B}));
			receiver.onmessage = few(({ data }) => { console.log(data); (() => {$B})(); });`,
		statements: `
			postMessage($L, "*");
			postMessage($L, "*");
			sender.postMessage($L);
			«sender.postMessage($L);|receiver.close();»`,
	},
	{ // errors and rejections
		declare: `let lost = Promise.resolve();`,
		setup: `
			addEventListener("error", few((event) => { «event.preventDefault(); |»queueMicrotask(() => console.log($L)); console.log($L); }));
			addEventListener("unhandledrejection", few(() => {$B}));
			addEventListener("rejectionhandled", few(() => {$B}));`,
		statements: `
			lost = Promise.reject(new Error($L));
			lost = (async () => { await $P; throw new Error($L); })();
			lost.catch(() => {$B});
			reportError(new Error($L));
			«setTimeout|queueMicrotask»(() => { throw new Error($L); });`,
	},
	{ // the scheduler
		declare: `const controller = new TaskController();`,
		setup:   `controller.signal.onprioritychange = () => console.log($L);`,
		statements: `
			scheduler.postTask(() => {$B}, { priority: "«user-blocking|user-visible|background»"«||, delay: $D» });
			scheduler.postTask(async () => {$A}, { priority: "«user-blocking|user-visible|background»" }).then(() => {$B});
			scheduler.postTask(() => {$B}, { signal: controller.signal«|, delay: $D» }).catch(() => {$B});
			scheduler.yield().then(() => {$B});
			controller.«abort()|setPriority("background")|setPriority("user-blocking")»;`,
		awaitables: `
			scheduler.yield()
			scheduler.postTask(() => console.log($L))`,
	},
	{ // events
		declare: `
			document.body.insertAdjacentHTML("afterbegin", '<div id="outer"><button id="inner">x</button><input id="box" type="checkbox"></div>');
			«// @click #inner|// @click #box|const aside = 0;|const aside = 0;»
			const outer = document.getElementById("outer"), inner = document.getElementById("inner"), box = document.getElementById("box");
			const target = new EventTarget(), aborter = new AbortController();`,
		setup: `
			«inner|outer».addEventListener("click", few(() => {$B}), «true|false|{ once: true }|{ signal: aborter.signal }»);
			outer.«onclick|onmousedown|onmouseup|onchange|oninput|onpointerdown» = few(«() => {$B}|async () => {$A}»);
			target.addEventListener("ping", few(() => {$B}));`,
		statements: `
			«inner|box|outer».click();
			inner.dispatchEvent(new Event("click", { bubbles: «true|false» }));
			target.dispatchEvent(new Event("ping"));
			«inner|outer|document».addEventListener("click", (event) => { console.log($L); event.«stopPropagation|stopImmediatePropagation|preventDefault»(); }«|, true»);
			«aborter.abort();|aborter.signal.addEventListener("abort", () => {$B});»`,
		awaitables: `new Promise((resolve) => outer.addEventListener("click", resolve))`,
	},
	{ // mutation observers
		declare: `
			const list = document.body.appendChild(document.createElement("ul")), text = list.appendChild(document.createTextNode(""));
			const everything = { attributes: true, childList: true, characterData: true, subtree: true };
			const watcher = new MutationObserver(few((records) => { console.log($L, records.length); (() => {$B})(); }, 3));`,
		setup: `
			watcher.observe(list, everything);
			new MutationObserver(few(() => {$B})).observe(list, { «attributes|childList»: true });`,
		statements: `
			list.setAttribute("title", $L);
			list.append(document.createElement("li"));
			text.data = $L;
			«watcher.disconnect();|watcher.observe(list, everything);|console.log($L, watcher.takeRecords().length);|text.remove();»`,
	},
	{ // resize and intersection observers
		declare: `
			const tile = document.body.appendChild(document.createElement("div"));
			tile.style.cssText = "position: absolute; left: 200px; top: 200px; width: 50px; height: 50px";`,
		setup: `
			new ResizeObserver(few(() => {$B})).observe(tile);
			new IntersectionObserver(few(() => {$B})).observe(tile);`,
		statements: `
			tile.style.width = "«50|60|70»px";
			tile.style.display = "«none|block»";
			requestAnimationFrame(() => {$B});
			{ const observer = new «Resize|Intersection»Observer(() => { observer.disconnect(); console.log($L); }); observer.observe(tile); }`,
	},
	{ // the network
		declare: `
			// @response /down delay=2 fail
			const leave = new AbortController();`,
		statements: `
			fetch("/a?delay=$D").then((response) => { console.log($L); return response.«json|text»(); }).then(() => {$B});
			fetch("«/down|/a?delay=$D&status=404»", { signal: leave.signal }).then(() => {$B}, () => {$B});
			leave.abort();
			«new Response("x")|new Response()|new Blob(["x"])».«text|arrayBuffer»().then(() => {$B});
			{ const xhr = new XMLHttpRequest(); xhr.onreadystatechange = () => console.log($L, xhr.readyState); xhr.«onload|onloadend|onerror|onloadstart» = () => {$B}; xhr.open("GET", "«/down|/a?delay=$D|/a?delay=$D»"); xhr.send(); «||setTimeout(() => xhr.abort(), $D); »}`,
		awaitables: `fetch("/a?delay=$D")`,
	},
	{ // workers
		declare: `
			const work = () => {$W};
			const worker = new Worker(URL.createObjectURL(new Blob(["(" + work + ")()"])));`,
		setup: `
			worker.onmessage = few(({ data }) => { console.log(data); (() => {$B})(); });
			worker.onerror = () => console.log($L);`,
		statements: `
			worker.postMessage(0);
			worker.«postMessage(0)|postMessage(0)|terminate()»;
			{ const channel = new MessageChannel(); channel.port1.onmessage = () => {$B}; worker.postMessage(0, [channel.port2]); }`,
	},
}
