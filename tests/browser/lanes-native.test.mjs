import assert from "node:assert/strict";
import { test } from "node:test";
import { assertMatch, cases, describeLanes } from "./lanes.mjs";

/** Cases whose order no stall can change. */
const FIXED = [
  "fetch-404-still-fulfils",
  "fetch-aborted-at-once",
  "message-port-waits-for-start",
  "mutation-batch-takes-slot-of-first-change",
  "page-lifecycle-events",
  "report-error-is-synchronous",
  "resize-observer-loop-waits-a-frame",
  "script-external-inserted",
  "worker-error-then-terminate",
  "xhr-handler-set-after-send",
  "xhr-synchronous-request-blocks",
];

const notes = ({ judgement }) => judgement.notes.map(({ code }) => code);

describeLanes("the native lane", (lanes) => {
  for (const wanted of FIXED) {
    test(wanted, () => {
      const { code, kind, recorded } = cases("browser").find(({ name }) => name.startsWith(`${wanted}.`));
      return lanes.agree(code, recorded[lanes.host].orders[0].lines, kind);
    });
  }

  test("prints values, tables, groups and dialogs as the model does", async () => {
    const result = await lanes.run(`
      class Point { x = 1; get y() { throw new Error("a getter ran"); } }
      const loop = { list: [1, , , -0, 2n], [Symbol("s")]: null, get late() { return console.log("a getter ran"); } };
      loop.self = loop;
      console.log(loop, new Point(), Point, () => {}, new Map([[{}, new Set("ab")]]), new Date(0), /a/gi);
      console.log([[[[[[1]]]]]], new Array(200).fill(0), new Uint8Array(2), Object("s"), new RangeError("r"));
      console.log("%s has %d%% %o", { toString: () => "it" }, 4.5, ["x"], "more");
      console.group("group"); console.table([{ a: 1 }, { b: 2 }]); console.count(); console.groupEnd();
      console.assert(false, "no"); console.assert(true, "yes");
      alert("hello"); console.log(confirm("sure?"), prompt("name?", "Ada"));
      console.log(Math.random(), Math.random(), new Set().keys(), requestAnimationFrame(Object));`);
    assertMatch(result, result.lines);
    assert.ok(result.lines.includes("alert: hello") && !result.lines.includes("a getter ran"));
  });

  test("notes clock readings, promises and the wording of errors", async () => {
    const result = await lanes.run(`
      console.log(Promise.resolve(1));
      console.log("now", Date.now());
      try { null.x; } catch (error) { console.log("caught", error.message); }`);
    assert.equal(result.verdict, "match");
    assert.deepEqual(notes(result).slice(0, 2), ["layout", "clock"]);
  });

  test("reports the errors that nothing handles", async () => {
    const { nativeErrors, verdict } = await lanes.run(`
      addEventListener("error", (event) => event.error === "quiet" && event.preventDefault());
      queueMicrotask(() => { throw "quiet"; });
      Promise.reject({ code: 7 });
      throw new Error("loud");`);
    assert.deepEqual(nativeErrors, ["Uncaught Error: loud", "Uncaught (in promise) {code: 7}"]);
    assert.equal(verdict, "match");
  });

  test("marks the first line that differs from a wrong model", async () => {
    const { verdict, judgement } = await lanes.page.$eval("twin-loop", (element) => {
      const code = `console.log("start");
        (async () => { await Promise.resolve(); console.log("await"); })();
        Promise.resolve().then(() => console.log("then"));`;
      return Object.assign(element, { code, kind: "js", host: "chrome72" }).run();
    });
    const { difference, rule } = judgement;
    assert.deepEqual(
      [verdict, difference.in, difference.index, rule.code],
      ["divergence", "lines", 1, "three-tick-await"],
    );
  });

  test("survives a snippet that takes the names of built-ins", () =>
    lanes.agree(
      `class Map {} class Node {} class Promise {} const performance = 1;
      Array.prototype.push = () => console.log("push");
      Function.prototype.apply = Function.prototype.call = Function.prototype.bind = null;
      setTimeout(() => console.log([new Node()]));`,
      ["[Node {}]"],
    ));

  test("waits for a worker, and prints its console", () =>
    lanes.agree(
      `function work() {
        onmessage = async ({ data }) => {
          await new Promise((resolve) => setTimeout(resolve, 300));
          console.log("worker got", data);
          postMessage(data + 1);
          throw new Error("on purpose");
        };
      }
      const worker = new Worker(URL.createObjectURL(new Blob(["(" + work + ")()"])));
      worker.onmessage = ({ data }) => console.log("page got", data);
      worker.postMessage(1);`,
      ["worker got 1", "page got 2"],
    ));

  test("answers fetch and XHR as the snippet declares", () =>
    lanes.agree(
      `// @response /user delay=200 status=404 type=text/plain body=No such user
      // @response /down fail
      const request = (url, timeout = 0) => new Promise((resolve) => {
        const xhr = Object.assign(new XMLHttpRequest(), { timeout });
        xhr.onload = xhr.onerror = xhr.ontimeout = ({ type }) => resolve([type, xhr.status, xhr.response].join());
        xhr.open("POST", url);
        xhr.send("data");
      });
      const response = await fetch("/user/1", { method: "POST", body: "data" });
      console.log(response.status, response.statusText, response.headers.get("content-type"), await response.text());
      await fetch("/down").catch((error) => console.log(error.name));
      console.log(await request("/user"), await request("/down"), await request("/slow?delay=9000", 20));`,
      ["404 Not Found text/plain No such user", "TypeError", "load,404,No such user error,0, timeout,0,"],
      "mjs",
    ));

  test("runs a module worker, inserted scripts and handler attributes as they are written", () =>
    lanes.agree(
      `const script = document.createElement("script");
      script.text = "for (const n of [1]) console.log(n, document.currentScript.text.length);";
      document.body.append(script);
      document.body.innerHTML = '<a id="a" onclick="for (const n of [2]) console.log(n, id, event.type); return false"></a>';
      console.log(a.dispatchEvent(new Event("click", { cancelable: true })), a.getAttribute("onclick").length);
      const source = "await 0; console.log(typeof this); export {}";
      new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });`,
      ["1 72", "2 a click", "false 65", "undefined"],
    ));

  test("loads a page's external scripts from the declared responses", () =>
    lanes.agree(
      `<!-- @response /a.js body=console.log("a", document.readyState, document.scripts.length) -->
      <!-- @response /b.js delay=5 body=console.log("b", document.currentScript.getAttribute("src")) -->
      <!-- @response /c.js status=404 -->
      <body onload="console.log('load')"><script defer src="/b.js"></script>
      <script src="/a.js" onload='console.log("loaded")'>console.log("never")</script>
      <script src="/c.js" onerror="console.log('missing')"></script>`,
      ["a loading 2", "loaded", "missing", "b /b.js", "load"],
      "html",
    ));

  test("replays the real clock, and callbacks that print nothing", async () => {
    const { verdict, judgement } = await lanes.run(`
      const end = Date.now() + 5;
      while (Date.now() < end);
      console.log(Date.now() > new Date(2026, 0, 3) ? "today" : "the model's day");`);
    assert.deepEqual([verdict, judgement.race.why.code], ["race", "clock"]);

    const silent = await lanes.run(`let order = "";
      const { port1, port2 } = new MessageChannel();
      const chain = (name, ask, left = 12) => ask(() => { order += name; left > 1 ? chain(name, ask, left - 1) : done(); });
      let running = 5;
      const done = () => --running || console.log(order);
      chain("t", (f) => setTimeout(f, 7));
      chain("f", (f) => requestAnimationFrame(f));
      chain("p", (f) => scheduler.postTask(f, { delay: 11 }));
      chain("m", (f) => { port1.onmessage = () => setTimeout(f, 3); port2.postMessage(0); });
      chain("n", (f) => fetch("/?delay=5").then((response) => response.json()).then(f));`);
    assert.match(silent.verdict, /match|race/);
  });

  const buttons = `<button id="go">go</button> <p><button>one</button> <button>two</button></p>
    <script>
      for (const name of ["first", "second"]) {
        document.body.addEventListener("click", ({ target }) => {
          queueMicrotask(() => console.log("microtask"));
          console.log(name, "on", target.textContent);
        });
      }
    </script>`;

  test("asks for each @click", async () => {
    const running = lanes.run(`<!-- @click #go -->\n<!-- @click p button -->${buttons}`, "html");
    for (const selector of ["#go", "p button"]) {
      await lanes.prompted(selector);
      await lanes.click(selector);
    }
    const click = (text) => [`first on ${text}`, "microtask", `second on ${text}`, "microtask"];
    assertMatch(await running, [...click("go"), ...click("one")]);
  });

  test("feeds a later click to the model, so that both outputs grow", async () => {
    await lanes.agree(buttons, [], "html");
    await lanes.click("p button + button");
    await lanes.shows(/second on two.*second on two/);
  });
});
