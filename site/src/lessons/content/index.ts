import type { Chapter, Lesson } from "../lesson.ts";
import { basics } from "./basics.ts";
import { claims } from "./claims.ts";
import { node } from "./node.ts";
import { page } from "./page.ts";
import { promises } from "./promises.ts";

export const CHAPTERS: Chapter[] = [basics, promises, page, node, claims];
export const LESSONS: Lesson[] = CHAPTERS.flatMap((chapter) => chapter.lessons);
