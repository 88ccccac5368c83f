import type { Chapter } from "../lesson.ts";

export const node: Chapter = {
  title: { en: "Node.js", zh: "Node.js" },
  lessons: [
    {
      id: "node-phases",
      title: { en: "Node's phases", zh: "Node 的各个阶段" },
      setup: {
        en: "Node's loop goes round a fixed circle of phases, each for one kind of callback. This I/O callback asks for work in three of them. Watch the phases light up as you step.",
        zh: "Node 的事件循环按固定的顺序轮流经过各个阶段，每个阶段负责一类回调。这个 I/O 回调给其中三个阶段各安排了一件事。逐步执行时，留意当前处在哪个阶段。",
      },
      point: {
        en: "I/O callbacks run in the poll phase. After it come check, for immediates, then close, and then timers. The order follows from where the loop stands, not from the order of the calls.",
        zh: "I/O 回调在 poll 阶段运行。之后依次是运行 immediate 的 check 阶段、close 阶段，然后才是 timers 阶段。先后顺序取决于循环走到了哪里，而不是调用的顺序。",
      },
      host: "node",
      code: `const fs = require("fs");

fs.stat(__filename, () => {
  console.log("stat");
  setTimeout(() => console.log("timeout"), 0);

  const { port1 } = new MessageChannel();
  port1.on("close", () => console.log("port closed"));
  port1.close();

  setImmediate(() => console.log("immediate"));
});

console.log("main script");
`,
      lines: ["main script", "stat", "immediate", "port closed", "timeout"],
      certainty: "guaranteed",
    },
    {
      id: "next-tick",
      title: { en: "process.nextTick", zh: "process.nextTick" },
      setup: {
        en: "`process.nextTick` belongs to no phase. It has a queue of its own beside the microtask queue, and here each of the two adds to the other.",
        zh: "`process.nextTick` 不属于任何阶段。它在微任务队列之外另有一个队列，而在这段代码里，两个队列会互相添加回调。",
      },
      point: {
        en: "After a CommonJS script or a callback, Node empties the nextTick queue, then the microtask queue, and repeats until both are empty. So a tick does not always beat a promise: one that a microtask queues waits for all the other microtasks.",
        zh: "CommonJS 脚本或回调结束后，Node 先清空 nextTick 队列，再清空微任务队列，如此反复，直到两者都为空。所以 nextTick 并不总是早于 Promise：在微任务里排入的 nextTick，要等其余微任务全部运行完。",
      },
      host: "node",
      code: `setImmediate(() => console.log("immediate"));

Promise.resolve().then(() => {
  console.log("promise");
  process.nextTick(() => console.log("tick from promise"));
});

process.nextTick(() => {
  console.log("tick");
  Promise.resolve().then(() => console.log("promise from tick"));
  process.nextTick(() => console.log("tick from tick"));
});
`,
      lines: ["tick", "tick from tick", "promise", "promise from tick", "tick from promise", "immediate"],
      certainty: "guaranteed",
    },
    {
      id: "immediate-or-timeout",
      title: { en: "setImmediate against setTimeout", zh: "setImmediate 与 setTimeout 谁先" },
      setup: {
        en: "The same two calls are made twice: from the main script, and later from an I/O callback. In Node a delay of 0 means 1 ms.",
        zh: "同样的两个调用出现了两次：一次在主脚本里，一次在之后的 I/O 回调里。在 Node 中，延迟 0 实际上是 1 毫秒。",
      },
      point: {
        en: "From the main script it is a race: the timer wins only if its millisecond has passed when the loop first looks, so both orders are right. From an I/O callback the immediate always wins, because the check phase follows the poll phase.",
        zh: "在主脚本里这是一场竞态：只有当事件循环第一次检查时那 1 毫秒已经过去，定时器才会领先，所以两种顺序都是对的。在 I/O 回调里则总是 immediate 先运行，因为 poll 阶段之后紧接着就是 check 阶段。",
      },
      host: "node",
      code: `const fs = require("fs");

function both(where, next) {
  setTimeout(() => {
    console.log(where, "timeout");
    if (next) fs.stat(__filename, () => both(next));
  }, 0);
  setImmediate(() => console.log(where, "immediate"));
}

both("main:", "I/O:");
`,
      lines: ["main: timeout", "main: immediate", "I/O: immediate", "I/O: timeout"],
      certainty: "racy",
    },
    {
      id: "node-10",
      title: { en: "Node 10 beside Node 11 and later", zh: "Node 10 与 Node 11 及之后的版本" },
      setup: {
        en: "Two timers have the same delay, and each queues a microtask. Node 11 changed what happens next, so today's Node and Node 10 run side by side.",
        zh: "两个定时器的延迟相同，各自排入一个微任务。Node 11 改变了接下来的行为，所以这里把现在的 Node 和 Node 10 并排对比。",
      },
      point: {
        en: "Node 10 ran all the due timers of one delay before any tick or microtask. From Node 11 on, those run after every timer, as microtasks do in a browser. Node 10's order is not even certain: the second timer may not be due yet, and then the microtask gets in first.",
        zh: "Node 10 会先运行完同一延迟下所有到期的定时器，再处理 nextTick 和微任务。从 Node 11 起，每个定时器之后都会处理它们，与浏览器中的微任务一致。Node 10 的顺序甚至不是确定的：如果第二个定时器还没到期，微任务就会先运行。",
      },
      host: "node",
      beside: "node10",
      code: `setTimeout(() => {
  console.log("timer A");
  Promise.resolve().then(() => console.log("promise A"));
}, 0);

setTimeout(() => {
  console.log("timer B");
  Promise.resolve().then(() => console.log("promise B"));
}, 0);
`,
      lines: ["timer A", "promise A", "timer B", "promise B"],
      certainty: "guaranteed",
      on: { node10: { lines: ["timer A", "timer B", "promise A", "promise B"], certainty: "racy" } },
    },
  ],
};
