import type { Chapter } from "../lesson.ts";

/** Prints a line in each round of microtasks, as a ruler for the code above it. */
const TICKS = `Promise.resolve()
  .then(() => console.log("tick 1"))
  .then(() => console.log("tick 2"))
  .then(() => console.log("tick 3"))
  .then(() => console.log("tick 4"));
`;

export const promises: Chapter = {
  title: { en: "Promises and await", zh: "Promise 与 await" },
  lessons: [
    {
      id: "promise-states",
      title: { en: "The states of a promise", zh: "Promise 的状态" },
      setup: {
        en: "A promise starts out pending, and can become fulfilled or rejected. This one is told three different things. Watch it in the Heap panel as you step.",
        zh: "Promise 一开始是待定的，之后可以变为已兑现或已拒绝。这里的 Promise 先后收到了三个不同的结果。逐步执行时，留意“堆”面板中它的变化。",
      },
      point: {
        en: "The executor runs at once, and `resolve` does not end it. Only the first call of `resolve` or `reject` counts. A handler never runs inside `then`, even on a settled promise: it is queued as a microtask.",
        zh: "执行器会立即运行，调用 `resolve` 也不会让它提前结束。`resolve` 和 `reject` 只有第一次调用有效。即使 Promise 已经敲定，处理函数也不会在 `then` 里当场运行，而是作为微任务排队。",
      },
      code: `const promise = new Promise((resolve, reject) => {
  console.log("executor starts");
  resolve("first");
  resolve("second");
  reject("third");
  console.log("executor ends");
});

promise.then(
  (value) => console.log("fulfilled:", value),
  (reason) => console.log("rejected:", reason),
);
console.log("script ends");
`,
      lines: ["executor starts", "executor ends", "script ends", "fulfilled: first"],
      certainty: "guaranteed",
    },
    {
      id: "catch-and-finally",
      title: { en: "catch and finally", zh: "catch 与 finally" },
      setup: {
        en: "`then`, `catch` and `finally` each return a new promise, so a chain is a row of promises that settle one after another. This chain starts with a rejection.",
        zh: "`then`、`catch` 和 `finally` 都会返回新的 Promise，所以一条链其实是一串依次敲定的 Promise。这条链从一次拒绝开始。",
      },
      point: {
        en: "The rejection skips the first `then`, though passing it on still takes a microtask, which lets the other chain in. `catch` returns a value, so the chain is fulfilled again. `finally` gets no argument, and the plain value that it returns is ignored.",
        zh: "拒绝会跳过第一个 `then`，但往下传递仍要占用一个微任务，于是另一条链先运行了。`catch` 返回了一个值，链就回到已兑现的状态。`finally` 收不到参数，它返回的普通值也会被忽略。",
      },
      code: `Promise.reject("boom")
  .then(() => console.log("skipped"))
  .catch((reason) => {
    console.log("catch:", reason);
    return "recovered";
  })
  .finally((value) => {
    console.log("finally:", value);
    return "ignored";
  })
  .then((value) => console.log("then:", value));

Promise.resolve().then(() => console.log("other chain"));
`,
      lines: ["other chain", "catch: boom", "finally: undefined", "then: recovered"],
      certainty: "guaranteed",
    },
    {
      id: "combinators",
      title: { en: "all, race, any and allSettled", zh: "all、race、any 与 allSettled" },
      setup: {
        en: "All four get the same three promises: A is rejected after 10 ms, B is fulfilled after 20 ms, and C after 30 ms. When does each have its answer?",
        zh: "四个方法拿到的是同样的三个 Promise：A 在 10 毫秒后被拒绝，B 在 20 毫秒后兑现，C 在 30 毫秒后兑现。它们各自什么时候有结果？",
      },
      point: {
        en: "`race` takes the first to settle, either way. `all` needs every success, so it gives up at the first rejection. `any` takes the first success. `allSettled` waits for all three. None of them cancels anything: the timers of B and C still fire.",
        zh: "`race` 取最先敲定的那个，不论成败。`all` 要求全部成功，所以遇到第一次拒绝就放弃。`any` 取第一个成功的。`allSettled` 会等三个都结束。它们都不会取消任何操作：B 和 C 的定时器照样触发。",
      },
      code: `const inputs = [
  new Promise((_, reject) => setTimeout(reject, 10, "A")),
  new Promise((resolve) => setTimeout(resolve, 20, "B")),
  new Promise((resolve) => setTimeout(resolve, 30, "C")),
];

Promise.allSettled(inputs).then((results) =>
  console.log("allSettled:", results.length, "results"));
Promise.any(inputs).then((v) => console.log("any:", v));
Promise.race(inputs).catch((e) => console.log("race fails:", e));
Promise.all(inputs).catch((e) => console.log("all fails:", e));
`,
      lines: ["race fails: A", "all fails: A", "any: B", "allSettled: 3 results"],
      certainty: "guaranteed",
    },
    {
      id: "await",
      title: { en: "await of a value and of a promise", zh: "await 一个值与 await 一个 Promise" },
      setup: {
        en: "`await` takes its function off the stack, and the caller goes on. Here it gets a pending promise, a fulfilled one and a plain value. A tick is one round through the microtask queue.",
        zh: "`await` 让所在的函数离开调用栈，调用者则继续执行。这里它分别等待一个待定的 Promise、一个已兑现的 Promise 和一个普通值。下文的一个 tick 指在微任务队列里排一轮队。",
      },
      point: {
        en: "`await` always pauses, even when there is nothing to wait for. A plain value and a fulfilled promise both cost one tick. With a pending promise, the function is in no queue at all until that promise settles.",
        zh: "`await` 总会暂停，哪怕并没有什么可等的。普通值和已兑现的 Promise 都只花一个 tick。如果 Promise 还是待定的，那么在它敲定之前，函数不在任何队列里。",
      },
      code: `async function wait(name, operand) {
  await operand;
  console.log("resumed:", name);
}

wait("pending", new Promise((resolve) => setTimeout(resolve, 0)));
wait("fulfilled", Promise.resolve());
wait("value", 42);

Promise.resolve()
  .then(() => console.log("tick 1"))
  .then(() => console.log("tick 2"));
console.log("script ends");
`,
      lines: ["script ends", "resumed: fulfilled", "resumed: value", "tick 1", "tick 2", "resumed: pending"],
      certainty: "guaranteed",
    },
    {
      id: "return-a-promise",
      title: { en: "Returning a promise", zh: "在 async 函数中返回 Promise" },
      setup: {
        en: "Three async functions give the same result in three ways. The chain at the bottom is a ruler: it prints a line on every tick.",
        zh: "三个 async 函数用三种方式给出同样的结果。最下面那条链是一把尺子：每个 tick 输出一行。",
      },
      point: {
        en: "Returning a promise costs two ticks more than returning a value: one to call its `then`, and one for that handler to pass the result on. `return await` costs only one more. Step through to see the two microtasks that print nothing.",
        zh: "返回 Promise 比返回普通值多花两个 tick：一个用来调用它的 `then`，另一个用来把结果传出来。`return await` 只多花一个。逐步执行，就能看到这两个没有任何输出的微任务。",
      },
      code: `const promise = async () => { return Promise.resolve(1); };
const awaited = async () => { return await Promise.resolve(1); };
const value = async () => { return 1; };

promise().then(() => console.log("return promise"));
awaited().then(() => console.log("return await"));
value().then(() => console.log("return value"));

${TICKS}`,
      lines: ["return value", "tick 1", "return await", "tick 2", "return promise", "tick 3", "tick 4"],
      certainty: "guaranteed",
    },
    {
      id: "three-tick-await",
      title: { en: "The old three-tick await", zh: "旧版 await 的三个 tick" },
      setup: {
        en: "Older articles give another answer to this puzzle, and they were right at the time. Chrome 72, the last version with the old rule, runs beside your browser's model.",
        zh: "对这道题，早年的文章给出的是另一个答案，而且在当时并没有错。这里把 Chrome 72（最后一个采用旧规则的版本）和你的浏览器的模型并排对比。",
      },
      point: {
        en: "`await` used to wrap even a promise in a new promise, which took two ticks to follow the first: three in all. The standard was changed so that a native promise is used as it is, and awaiting a fulfilled one now takes one tick.",
        zh: "过去的 `await` 即使拿到的是 Promise，也会再包一层新的 Promise，而跟随原来的 Promise 要多花两个 tick，一共三个。后来标准改为直接使用原生 Promise，所以现在等待一个已兑现的 Promise 只需一个 tick。",
      },
      code: `async function inner() {}

async function outer() {
  await inner();
  console.log("after await");
}
outer();

${TICKS}`,
      beside: "chrome72",
      lines: ["after await", "tick 1", "tick 2", "tick 3", "tick 4"],
      certainty: "guaranteed",
      on: { chrome72: { lines: ["tick 1", "tick 2", "after await", "tick 3", "tick 4"] } },
    },
    {
      id: "starvation",
      title: { en: "Starvation", zh: "微任务饿死任务" },
      setup: {
        en: "This loop has an `await` on every turn, so it looks as if it leaves room for others. How far has it come when the timer gets to run?",
        zh: "这个循环每一轮都会 `await`，看起来给别的代码留出了机会。等到定时器运行时，它已经转了多少轮？",
      },
      point: {
        en: "All the way. Each microtask queues the next, so the queue is never empty, and no task or frame gets a turn. Without the limit the page would freeze for good. To let others in, await something that takes a task, such as a timer.",
        zh: "全部转完了。每个微任务都会排入下一个，队列始终清不空，任务和渲染都轮不上。要是没有次数上限，页面就会一直卡死。想给别的代码让路，就要等待一个需要任务才能完成的东西，比如定时器。",
      },
      code: `let turns = 0;
setTimeout(() => console.log("timer, after turns:", turns), 0);

async function spin() {
  while (turns < 50) {
    await null;
    turns++;
  }
  console.log("loop ends");
}

spin();
console.log("script ends");
`,
      lines: ["script ends", "loop ends", "timer, after turns: 50"],
      certainty: "guaranteed",
    },
  ],
};
