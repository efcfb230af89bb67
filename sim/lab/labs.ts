import { dirname } from "#path";
import type { FileStore } from "../files/file-store.js";
import { type LoadedScenario, loadScenario } from "../scenario/load.js";
import { labFiles } from "../scenario/locate.js";
import { TOPICS, type Topic, type Words } from "../scenario/presentation.js";
import { handoutFiles } from "./handout.js";

/** A scenario that has a place in the teaching order. */
export interface Lesson {
  /** What `loadScenario` takes: "looper/frames". */
  name: string;
  number: number;
  title: Words;
  about?: Words;
}

export interface Lab {
  /** What `loadScenario` takes: "boiler". */
  name: string;
  title: Words;
  about?: Words;
  topic: Topic;
  /** The names of the further scenarios in its folder: "boiler/other". */
  others: string[];
  /** Those of its scenarios that have a `lesson`, in that order. */
  lessons: Lesson[];
}

const firstLesson = ({ lessons }: Lab): number => lessons[0]?.number ?? Number.MAX_SAFE_INTEGER;

/** For a lab that names none, as a teacher's own in a site may. */
function topicOf(files: FileStore, { scenario, file }: LoadedScenario): Topic {
  if (scenario.exercise) return "exercise";
  return handoutFiles(files, dirname(file)).length > 0 ? "handout" : "start";
}

/** The bundled labs: by topic, then in the teaching order, and then by name. */
export function listLabs(files: FileStore): Lab[] {
  const paths = [...labFiles(files)];
  const lessonOf = ([name, file]: [string, string]): Lesson[] => {
    const { lesson, title = { en: name }, about } = loadScenario(files, file);
    return lesson === undefined ? [] : [{ name, number: lesson, title, about }];
  };
  return paths
    .filter(([name]) => !name.includes("/"))
    .map(([name, file]): Lab => {
      const loaded = loadScenario(files, file);
      const { title = { en: name }, about, topic = topicOf(files, loaded), lesson } = loaded;
      const further = paths.filter(([other]) => other.startsWith(`${name}/`));
      const lessons =
        lesson === undefined
          ? []
          : [{ name, number: lesson, title, about }, ...further.flatMap(lessonOf)];
      lessons.sort((a, b) => a.number - b.number);
      return { name, title, about, topic, others: further.map(([other]) => other), lessons };
    })
    .sort(
      (a, b) =>
        TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic) || firstLesson(a) - firstLesson(b),
    );
}
