import type { Chapter } from "../lesson.ts";

/** The output of the clamp's lesson, on a host that first clamps at this level. */
function clampedFrom(first: number): string[] {
  const waits = Array.from({ length: 12 }, (_, i) => `timer ${i + 1} waited ${i + 1 < first ? 0 : 4} ms`);
  return [...waits, "20 ms or more in all: true"];
}

export const page: Chapter = {
  title: { en: "Timers, frames and input", zh: "定时器、渲染与输入" },
  lessons: [
    {
      id: "late-timers",
      title: { en: "Why timers are late", zh: "定时器为什么不准时" },
      setup: {
        en: "Both timers ask for 10 ms. The first one's callback takes 200 ms to run.",
        zh: "两个定时器都设为 10 毫秒，而第一个的回调要运行 200 毫秒。",
      },
      point: {
        en: "A delay is a minimum, not an appointment. When it has passed, the callback may join a queue, and there it waits for whatever is running or stands ahead of it. To know how much time has gone by, read a clock rather than counting timers.",
        zh: "延迟只是下限，不是约定的时刻。时间到了，回调也只是可以排队了，还得等正在运行的和排在前面的代码结束。想知道过了多久，应该读时钟，而不是数定时器触发了几次。",
      },
      code: `const start = Date.now();

setTimeout(function slow() {
  console.log("slow starts");
  const end = Date.now() + 200;
  while (Date.now() < end) {}
  console.log("slow ends");
}, 10);

setTimeout(function punctual() {
  console.log("punctual waited", Date.now() - start, "ms");
}, 10);
`,
      lines: ["slow starts", "slow ends", "punctual waited 210 ms"],
      certainty: "guaranteed",
    },
    {
      id: "timer-clamp",
      title: { en: "The 4 ms clamp", zh: "4 毫秒的下限" },
      setup: {
        en: "Each timer sets the next one, always with a delay of 0. The browser counts how deeply timers are nested in this way.",
        zh: "每个定时器都会设置下一个，延迟始终是 0。浏览器会记录定时器这样嵌套了多少层。",
      },
      point: {
        en: "Past a few levels, a delay under 4 ms is raised to 4 ms, so that such a chain cannot keep the processor spinning. By the standard the seventh timer is the first to be slowed; Firefox starts sooner. Your browser's figures also include the time that real code takes.",
        zh: "嵌套超过几层之后，不足 4 毫秒的延迟会被提高到 4 毫秒，免得这样的链条让处理器空转。按照标准，从第七个定时器开始变慢；Firefox 开始得更早。你的浏览器给出的数字还包含代码实际运行的时间。",
      },
      code: `const start = Date.now();

function nest(level, setAt) {
  setTimeout(() => {
    const now = Date.now();
    console.log("timer", level, "waited", now - setAt, "ms");
    if (level < 12) nest(level + 1, now);
    else console.log("20 ms or more in all:", now - start >= 20);
  }, 0);
}

nest(1, start);
`,
      lines: clampedFrom(7),
      certainty: "stable",
      on: { firefox: { lines: clampedFrom(5) } },
    },
    {
      id: "animation-frames",
      title: { en: "Rendering and animation frames", zh: "渲染与动画帧" },
      setup: {
        en: "Changing the DOM draws nothing by itself. The browser renders between tasks, in step with the display, commonly 60 times a second. `requestAnimationFrame` runs a callback just before that.",
        zh: "修改 DOM 本身不会画出任何东西。浏览器在任务之间渲染，节奏跟随显示器，常见的是每秒 60 次。`requestAnimationFrame` 的回调就在渲染之前运行。",
      },
      point: {
        en: "“One” is never painted, since the script replaces it first. A frame runs all the callbacks that were requested before it began, with microtasks after each. One that is requested during a frame waits for the next, which is what paces an animation.",
        zh: "“One”永远不会被画出来，因为脚本先把它替换掉了。一帧会运行在它开始之前请求的所有回调，每个回调之后都会清空微任务。在帧内请求的回调要等到下一帧，动画的节奏正是这样来的。",
      },
      kind: "html",
      code: `<p id="label"></p>
<script>
  const label = document.querySelector("#label");
  label.textContent = "One";
  label.textContent = "Two";

  requestAnimationFrame(() => {
    console.log("A sees", label.textContent);
    requestAnimationFrame(() => console.log("C"));
    queueMicrotask(() => console.log("microtask of A"));
  });
  requestAnimationFrame(() => console.log("B"));
  console.log("script ends");
</script>
`,
      lines: ["script ends", "A sees Two", "microtask of A", "B", "C"],
      certainty: "guaranteed",
    },
    {
      id: "input-priority",
      title: { en: "Input goes first", zh: "输入优先" },
      setup: {
        en: "Pressing the button queues four slow tasks, 300 ms each. The `click` event comes later, when you let go. Press Run, then give the button a quick click.",
        zh: "按下按钮会排入四个很慢的任务，每个 300 毫秒。`click` 事件要等你松开时才产生。点击“运行”，然后快速点一下按钮。",
      },
      point: {
        en: "The click does not wait for the whole backlog. Input has a queue of its own, and Chrome and Firefox favour it. The standard allows that but does not demand it. Even input cannot interrupt a task that has started, so short tasks still matter.",
        zh: "点击不必等积压的任务全部做完。输入有自己的队列，Chrome 和 Firefox 都会优先处理它；标准允许这样做，但并不强制。不过输入也打断不了已经开始的任务，所以任务仍然要尽量短。",
      },
      kind: "html",
      code: `<button id="go">Click</button>
<script>
  // @click #go
  const button = document.querySelector("#go");
  let left = 0;

  function slowTask() {
    const end = Date.now() + 300;
    while (Date.now() < end) {}
    if (--left === 0) console.log("backlog done");
  }
  button.onmousedown = () => {
    console.log("mousedown");
    for (; left < 4; left++) setTimeout(slowTask, 0);
  };
  button.onclick = () => console.log("click");
</script>
`,
      lines: ["mousedown", "click", "backlog done"],
      certainty: "racy",
    },
    {
      id: "mutation-observer",
      title: { en: "MutationObserver", zh: "MutationObserver" },
      setup: {
        en: "A `MutationObserver` is told of changes to the DOM. This script makes three of them, between two promise callbacks.",
        zh: "`MutationObserver` 会在 DOM 变化时收到通知。这段脚本在两个 Promise 回调之间修改了三次 DOM。",
      },
      point: {
        en: "The first change queues one microtask, and later changes only add records to it. So the observer is called once, with all three, in the place that the first change took in the queue, and before any task or paint.",
        zh: "第一次修改会排入一个微任务，之后的修改只是追加记录。所以观察者只被调用一次，一并收到三条记录；它在队列中的位置由第一次修改决定，并且早于任何任务和绘制。",
      },
      kind: "html",
      code: `<p id="box"></p>
<script>
  const box = document.querySelector("#box");
  new MutationObserver((records) => {
    console.log("observer:", records.length, "changes");
  }).observe(box, { childList: true });

  setTimeout(() => console.log("timer"), 0);
  Promise.resolve().then(() => console.log("promise A"));
  box.append("one ");
  Promise.resolve().then(() => console.log("promise B"));
  box.append("two ");
  box.append("three");
</script>
`,
      lines: ["promise A", "observer: 3 changes", "promise B", "timer"],
      certainty: "guaranteed",
    },
    {
      id: "real-and-scripted-clicks",
      title: { en: "Real and scripted clicks", zh: "真实点击与脚本点击" },
      setup: {
        en: "The button has two listeners, and each queues a microtask. The script clicks it once. Press Run, and you get to click it too.",
        zh: "按钮上有两个监听器，各自会排入一个微任务。脚本先点击它一次；点击“运行”之后，再由你来点一次。",
      },
      point: {
        en: "Microtasks run whenever a callback leaves the stack empty, not just at the end of a task. With your click, the stack is empty between the two listeners. Under `button.click()` the script is still on the stack, so they wait. A test that clicks by script can thus see a different order from a user.",
        zh: "只要回调结束后调用栈为空，微任务就会运行，不必等到任务结束。你亲手点击时，两个监听器之间正是如此；而调用 `button.click()` 时脚本还在栈上，微任务只能等着。所以用脚本点击的测试，看到的顺序可能和用户不同。",
      },
      kind: "html",
      code: `<button id="go">Click</button>
<script>
  // @click #go
  const button = document.querySelector("#go");

  for (const name of ["A", "B"]) {
    button.addEventListener("click", (event) => {
      const by = event.isTrusted ? "real:" : "script:";
      console.log(by, "listener", name);
      queueMicrotask(() => console.log(by, "microtask", name));
    });
  }

  button.click();
</script>
`,
      lines: [
        "script: listener A",
        "script: listener B",
        "script: microtask A",
        "script: microtask B",
        "real: listener A",
        "real: microtask A",
        "real: listener B",
        "real: microtask B",
      ],
      certainty: "guaranteed",
    },
  ],
};
