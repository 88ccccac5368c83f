const en = {
  lessons: "Lessons",
  all: "All lessons",
  position: (number: number, total: number) => `${number} of ${total}`,
  previous: "Previous",
  next: "Next",
  close: "Close",
  leave: "Leave the lessons",
  point: "The point.",
  hidden: "The explanation shows once you have answered.",
  edited: "You have changed the snippet or its host, so this text may no longer fit.",
  reset: "Restore the lesson",
  question: (host: string) => `What does it print on ${host}?`,
  guess: "Choose an output, and the snippet runs.",
  right: "You guessed right: the claim is false.",
  wrong: "Your guess follows the claim, but the claim is false.",
  untrue: "The claim is false.",
};

const zh: typeof en = {
  lessons: "课程",
  all: "全部课程",
  position: (number, total) => `${number} / ${total}`,
  previous: "上一课",
  next: "下一课",
  close: "关闭",
  leave: "退出课程",
  point: "要点：",
  hidden: "作答之后会显示讲解。",
  edited: "你修改了代码或宿主，这段讲解可能不再适用。",
  reset: "还原本课",
  question: (host) => `在 ${host} 上会输出什么？`,
  guess: "选择一种输出，代码随即运行。",
  right: "猜对了：这个说法是错的。",
  wrong: "你的猜测符合这个说法，但它是错的。",
  untrue: "这个说法是错的。",
};

export const WORDS = { en, zh };
