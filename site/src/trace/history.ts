import type { Term } from "../engine/types.ts";
import { eachStep } from "./slices.ts";
import { Column, Spans } from "./spans.ts";
import type { Steps } from "./steps.ts";

/** The kinds of job that the timeline tells apart. */
export const LANES = ["task", "tick", "microtask", "frame"] as const;
export type Lane = (typeof LANES)[number];

/** The code of the list of animation frame callbacks. They wait in it, but it is no task queue. */
export const FRAME_CALLBACKS = "animation-frame";

export function isRendering(term: Term): boolean {
  return term.code === FRAME_CALLBACKS || term.code === "paint" || term.code.startsWith("render");
}

export function laneOf(queue: Term): Lane {
  if (queue.code === "microtask") return "microtask";
  if (queue.code === "next-tick") return "tick";
  return isRendering(queue) ? "frame" : "task";
}

/** A place whose stays end in the reverse of the order in which they began. */
class Stack extends Spans {
  readonly #open: number[] = [];

  get depth(): number {
    return this.#open.length;
  }

  /** The step that began the top stay, or -1. */
  get top(): number {
    return this.begins[this.#open.at(-1) ?? -1] ?? -1;
  }

  push(step: number): void {
    this.#open.push(this.begin(step));
  }

  pop(step: number): void {
    const span = this.#open.pop();
    if (span !== undefined) this.end(span, step);
  }
}

/** Everything that was ever in the places of one agent: the page, the process or a worker. */
export class Places {
  readonly frames = new Stack();
  readonly running = new Stack();
  readonly paused = new Spans();
  readonly waiting = new Spans();
  readonly queues = new Map<Term, Spans>();
  readonly lanes: Record<Lane, Stack> = {
    task: new Stack(),
    tick: new Stack(),
    microtask: new Stack(),
    frame: new Stack(),
  };
  /** The steps that enter one of libuv's phases. */
  readonly phases: number[] = [];
  readonly paints: number[] = [];
  readonly agent: number;
  readonly firstStep: number;

  constructor(agent: number, firstStep: number) {
    this.agent = agent;
    this.firstStep = firstStep;
  }

  queue(term: Term): Spans {
    let spans = this.queues.get(term);
    if (!spans) {
      spans = new Spans();
      this.queues.set(term, spans);
    }
    return spans;
  }
}

/** A run may have hundreds of workers, which no screen holds. */
export const AGENTS_SHOWN = 4;

/** An index of a trace, built in one pass, from which the state at any step is read. */
export class History {
  readonly steps: Steps;
  readonly agents = new Map<number, Places>();

  // Ascending lists of steps.
  readonly statements: number[] = [];
  readonly callbacks: number[] = [];
  readonly turns: number[] = [];
  readonly promises: number[] = [];
  readonly lines: number[] = [];
  readonly errors: number[] = [];
  /** Each write, and the frame that made it. */
  readonly writes: number[] = [];
  readonly writers: number[] = [];

  // Steps by the ID of a frame, job or promise.
  readonly born = new Column();
  readonly callee = new Column();
  readonly adopted = new Column();
  readonly settled = new Column();
  readonly firstReaction = new Column();
  /** By the ID of a reaction's job: the next reaction on the same promise. */
  readonly nextReaction = new Column();

  /** The codes of the phases and queues that the run touched. */
  readonly codes = new Set<string>();

  readonly #lastReaction = new Column();
  readonly #heldSpan = new Column();
  readonly #heldPlace = new Column();
  readonly #places: Spans[] = [];
  readonly #placeNumbers = new Map<Spans, number>();

  private constructor(steps: Steps) {
    this.steps = steps;
  }

  static async of(steps: Steps): Promise<History> {
    const history = new History(steps);
    await eachStep(steps.length, (step) => history.#add(step));
    for (const places of history.agents.values())
      for (const queue of places.queues.keys()) history.codes.add(queue.code);
    return history;
  }

  #add(step: number): void {
    const { steps } = this;
    const places = this.#placesOf(step);
    const id = steps.id(step);
    switch (steps.kind(step)) {
      case "statement":
      case "busy":
        this.statements.push(step);
        break;
      case "write":
        this.writes.push(step);
        this.writers.push(places.frames.depth > 0 ? steps.id(places.frames.top) : 0);
        break;
      case "call":
      case "resume":
        this.#enter(places, step, id);
        break;
      case "suspend":
        places.frames.pop(step);
        this.#move(id, step, places.paused);
        break;
      case "return":
        places.frames.pop(step);
        break;
      case "wait": {
        const queue = steps.queue(step);
        this.#move(id, step, queue.code === FRAME_CALLBACKS ? places.queue(queue) : places.waiting);
        break;
      }
      case "enqueue":
        this.#move(id, step, places.queue(steps.queue(step)));
        break;
      case "cancel":
        this.#move(id, step);
        break;
      case "start":
        this.#start(places, step, id);
        break;
      case "end":
        if (places.running.depth > 0) places.lanes[laneOf(steps.queue(places.running.top))].pop(step);
        places.running.pop(step);
        break;
      case "promise":
        this.promises.push(step);
        this.born.set(id, step);
        break;
      case "react":
        this.#react(step, id);
        break;
      case "adopt":
        this.adopted.set(id, step);
        break;
      case "fulfill":
      case "reject":
        this.settled.set(id, step);
        break;
      case "phase":
      case "note":
        this.#mark(places, step);
        break;
      case "print":
        // A step with Ref 1 continues the row before it.
        if (steps.ref(step) !== 1) this.lines.push(step);
        break;
      case "error":
        this.errors.push(step);
        break;
    }
  }

  #placesOf(step: number): Places {
    const agent = this.steps.agent(step);
    let places = this.agents.get(agent);
    if (!places) {
      places = new Places(agent, step);
      this.agents.set(agent, places);
    }
    return places;
  }

  /** Takes a job or frame out of the place that holds it, and puts it in another, if given. */
  #move(id: number, step: number, to?: Spans): void {
    this.#places[this.#heldPlace.get(id)]?.end(this.#heldSpan.get(id), step);
    if (this.born.get(id) < 0) this.born.set(id, step);
    if (to && !this.#placeNumbers.has(to)) this.#placeNumbers.set(to, this.#places.push(to) - 1);
    this.#heldPlace.set(id, (to && this.#placeNumbers.get(to)) ?? -1);
    if (to) this.#heldSpan.set(id, to.begin(step));
  }

  #enter(places: Places, step: number, frame: number): void {
    this.#move(frame, step);
    const start = places.running.top;
    if (start >= 0 && places.frames.depth === 0) {
      const job = this.steps.id(start);
      const first = this.callee.get(job);
      if (first < 0) this.callee.set(job, step);
      // One task may run several callbacks, such as the listeners of an event.
      else if (first > start) this.callbacks.push(step);
    }
    places.frames.push(step);
  }

  #start(places: Places, step: number, job: number): void {
    const lane = laneOf(this.steps.queue(step));
    this.#move(job, step);
    this.callbacks.push(step);
    if (places.running.depth === 0 && (lane === "task" || lane === "frame")) this.turns.push(step);
    places.running.push(step);
    places.lanes[lane].push(step);
  }

  #react(step: number, promise: number): void {
    const job = this.steps.ref(step);
    const last = this.#lastReaction.get(promise);
    this.born.set(job, step);
    if (last < 0) this.firstReaction.set(promise, step);
    else this.nextReaction.set(last, step);
    this.#lastReaction.set(promise, job);
  }

  #mark(places: Places, step: number): void {
    const { code } = this.steps.reason(step);
    this.codes.add(code);
    if (code === "paint") places.paints.push(step);
    if (code.startsWith("phase-")) places.phases.push(step);
  }
}
