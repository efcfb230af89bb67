import type { FileStore } from "../files/file-store.js";
import { loadScenario } from "../scenario/load.js";
import { labFiles } from "../scenario/locate.js";
import { TOPICS, type Topic, type Words } from "../scenario/presentation.js";

export interface Lab {
  /** What `loadScenario` takes: "boiler". */
  name: string;
  title: Words;
  about?: Words;
  topic: Topic;
  /** The names of the further scenarios in its folder: "boiler/other". */
  others: string[];
}

/** The bundled labs, by topic and then by name. */
export function listLabs(files: FileStore): Lab[] {
  const paths = labFiles(files);
  const names = [...paths.keys()];
  return [...paths]
    .filter(([name]) => !name.includes("/"))
    .map(([name, file]): Lab => {
      const { title = { en: name }, about, topic = "course" } = loadScenario(files, file);
      const others = names.filter((other) => other.startsWith(`${name}/`));
      return { name, title, about, topic, others };
    })
    .sort((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic));
}
