import type { Chapter } from "../lesson.ts";

const FRAME_EACH = ["a frame after every task"];
const DOM_FIRST = ["DOM task", "timer"];
const BATCHED = ["immediate A", "immediate B", "promise A", "promise B"];

export const claims: Chapter = {
  title: { en: "Test a common claim", zh: "检验常见说法" },
  lessons: [
    {
      id: "claim-race",
      title: { en: "“race waits for the first success”", zh: "“race 会等待第一个成功的结果”" },
      setup: {
        en: "One promise is rejected after 10 ms, and the other is fulfilled after 50 ms.",
        zh: "一个 Promise 在 10 毫秒后被拒绝，另一个在 50 毫秒后兑现。",
      },
      point: {
        en: "`Promise.race` follows the first promise to settle, and a rejection counts. The one that waits for the first success is `Promise.any`.",
        zh: "`Promise.race` 跟随最先敲定的 Promise，被拒绝也算。会等待第一个成功结果的是 `Promise.any`。",
      },
      code: `const failure = new Promise((_, reject) => setTimeout(reject, 10));
const success = new Promise((resolve) => setTimeout(resolve, 50));

Promise.race([failure, success]).then(
  () => console.log("fulfilled"),
  () => console.log("rejected"),
);
`,
      believed: ["fulfilled"],
      lines: ["rejected"],
      certainty: "guaranteed",
    },
    {
      id: "claim-render",
      title: { en: "“The page renders after every task”", zh: "“每个任务之后页面都会渲染”" },
      setup: {
        en: "Eight tasks in a row each ask for a frame. Each also notes whether the frame that the one before asked for has come.",
        zh: "连续八个任务各自请求一帧，并且记下前一个任务请求的那一帧是否已经到来。",
      },
      point: {
        en: "A browser renders when the display can use a frame, and many tasks fit between two frames. It may render after a task, but it does not have to. Only the textbook loop, shown beside it, renders every time.",
        zh: "浏览器只在显示器需要新的一帧时才渲染，两帧之间可以容纳很多任务。任务之后可以渲染，但不是必须的。只有并排显示的教科书模型才每次都渲染。",
      },
      beside: "textbook",
      code: `let waiting = false;
let shared = false;

function task() {
  if (waiting) shared = true;
  else requestAnimationFrame(() => (waiting = false));
  waiting = true;
}
for (let i = 0; i < 8; i++) setTimeout(task, 0);

setTimeout(() => {
  console.log(shared ? "tasks shared a frame" : "a frame after every task");
}, 0);
`,
      believed: FRAME_EACH,
      lines: ["tasks shared a frame"],
      certainty: "stable",
      on: { textbook: { lines: FRAME_EACH, certainty: "guaranteed" } },
    },
    {
      id: "claim-await",
      title: {
        en: "“Code after await resumes ahead of the microtask queue”",
        zh: "“await 之后的代码会先于微任务队列恢复执行”",
      },
      setup: {
        en: "A microtask is already in the queue when the function reaches its `await`.",
        zh: "函数执行到 `await` 时，队列里已经有一个微任务了。",
      },
      point: {
        en: "The rest of an async function is an ordinary microtask. It joins the back of the same queue as the callbacks of `then`, and waits its turn.",
        zh: "async 函数的剩余部分只是一个普通的微任务。它和 `then` 的回调进入同一个队列，排在队尾等待。",
      },
      code: `Promise.resolve().then(() => console.log("then"));

async function main() {
  await null;
  console.log("after await");
}
main();
`,
      believed: ["after await", "then"],
      lines: ["then", "after await"],
      certainty: "guaranteed",
    },
    {
      id: "claim-one-queue",
      title: { en: "“There is one task queue”", zh: "“任务队列只有一个”" },
      setup: {
        en: "With a single queue, tasks would run in the order in which they were queued. These two are queued with `scheduler.postTask`, which not every browser has.",
        zh: "如果只有一个队列，任务就该按入队的顺序运行。这两个任务是用 `scheduler.postTask` 排入的（并非所有浏览器都支持它）。",
      },
      point: {
        en: "A loop has several task queues, such as for timers, input, the network and each priority of the scheduler, and the browser picks which to serve. Tasks of one source keep their order; across sources a later task can go first.",
        zh: "一个事件循环有多个任务队列，比如定时器、输入、网络以及调度器的每个优先级，由浏览器决定先处理哪一个。同一来源的任务保持先后顺序；来源不同时，后来的任务可以先运行。",
      },
      code: `scheduler.postTask(() => console.log("queued first"), {
  priority: "background",
});
scheduler.postTask(() => console.log("queued second"), {
  priority: "user-blocking",
});
`,
      believed: ["queued first", "queued second"],
      lines: ["queued second", "queued first"],
      certainty: "guaranteed",
    },
    {
      id: "claim-ranking",
      title: {
        en: "“Tasks always rank input, DOM, rendering, timers, network”",
        zh: "“任务的优先级总是：输入、DOM、渲染、定时器、网络”",
      },
      setup: {
        en: "By the standard, an `unhandledrejection` event is a task of the DOM manipulation source. Here one competes with a timer, which that ranking puts well below it.",
        zh: "按照标准，`unhandledrejection` 事件是来自 DOM 操作任务源的任务。这里让它和一个定时器竞争；按这种说法，定时器的优先级要低得多。",
      },
      point: {
        en: "The standard has no such ranking: it leaves the choice between task queues to the browser. Chrome and Firefox do favour input, but here both take the timer first. The fixed list is true only of the textbook loop, shown beside it.",
        zh: "标准里并没有这样的排名，先处理哪个任务队列由浏览器自己决定。Chrome 和 Firefox 的确会优先处理输入，但在这里都是先运行定时器。这份固定的排名只在并排显示的教科书模型中成立。",
      },
      beside: "textbook",
      code: `addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  console.log("DOM task");
});

setTimeout(() => console.log("timer"), 0);
Promise.reject();
`,
      believed: DOM_FIRST,
      lines: ["timer", "DOM task"],
      certainty: "guaranteed",
      on: { firefox: { certainty: "stable" }, html: { certainty: "racy" }, textbook: { lines: DOM_FIRST } },
    },
    {
      id: "claim-set-immediate",
      title: { en: "“setImmediate exists in browsers”", zh: "“浏览器里也有 setImmediate”" },
      setup: {
        en: "Lists of macrotasks often name `setImmediate` next to `setTimeout`. Ask the browser.",
        zh: "列举宏任务时，`setImmediate` 常常和 `setTimeout` 写在一起。不妨直接问问浏览器。",
      },
      point: {
        en: "It is in no web standard, and neither Chrome nor Firefox has it. Node, shown beside it, does. To queue a task in a page without a timer's clamp, use a `MessageChannel` or `scheduler.postTask`.",
        zh: "它不属于任何 Web 标准，Chrome 和 Firefox 都没有它，并排显示的 Node 才有。想在页面里排入任务又不受定时器下限的影响，可以用 `MessageChannel` 或 `scheduler.postTask`。",
      },
      beside: "node",
      code: `console.log("setImmediate is", typeof setImmediate);
`,
      believed: ["setImmediate is function"],
      lines: ["setImmediate is undefined"],
      certainty: "guaranteed",
      on: { node: { lines: ["setImmediate is function"] } },
    },
    {
      id: "claim-node-phases",
      title: { en: "“Node runs microtasks only between phases”", zh: "“Node 只在阶段之间运行微任务”" },
      setup: {
        en: "Both immediates run in the same check phase of today's Node, and each queues a microtask.",
        zh: "在现在的 Node 中，这两个 immediate 在同一个 check 阶段运行，并且各自排入一个微任务。",
      },
      point: {
        en: "Since Node 11, ticks and microtasks run after every timer and every immediate, in the middle of a phase. The claim dates from Node 10 and earlier, as the run beside it shows.",
        zh: "从 Node 11 起，每个定时器和每个 immediate 之后都会运行 nextTick 和微任务，不必等到阶段结束。这种说法来自 Node 10 及更早的版本，并排显示的结果就是证明。",
      },
      host: "node",
      beside: "node10",
      code: `for (const name of ["A", "B"]) {
  setImmediate(() => {
    console.log("immediate", name);
    Promise.resolve().then(() => console.log("promise", name));
  });
}
`,
      believed: BATCHED,
      lines: ["immediate A", "promise A", "immediate B", "promise B"],
      certainty: "guaranteed",
      on: { node10: { lines: BATCHED } },
    },
  ],
};
