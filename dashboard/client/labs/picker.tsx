import "./labs.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Lab, Requests, Results } from "../../../sim/session/protocol/messages.js";
import { editing } from "../board/wiring.js";
import { inLanguage } from "../i18n/language.js";
import { tryRequest } from "../state/connection.js";
import { unusedName, uploadScenario } from "../state/file-transfer.js";
import { bench, files, getOwn } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { FileButton } from "../ui/file-button.js";
import { Icon } from "../ui/icon.js";
import { openTab, pickerOpen } from "../ui/navigation.js";
import { Badge } from "../ui/notice.js";
import { RequestErrorNotice } from "../ui/problem.js";
import { t } from "./picker-words.js";

function close(): void {
  pickerOpen.value = null;
}

function showOpened(): void {
  editing.value = false;
  close();
}

export async function openLab(which: Requests["open"]): Promise<void> {
  if ((await tryRequest("open", which)) !== undefined) showOpened();
}

/** A lab has one tile, or one for each of its lessons. */
type Tile = Lab & { number?: number };

function tilesOf(labs: Lab[]): Tile[] {
  const tiles = labs.flatMap((lab): Tile[] => {
    const { lessons = [] } = lab;
    if (lessons.length === 0) return [lab];
    const rest = lab.others.filter((other) => !lessons.some(({ name }) => name === other));
    return lessons.map(({ about = null, ...lesson }) => ({
      ...lab,
      ...lesson,
      about,
      others: lesson.name === lab.name ? rest : [],
    }));
  });
  const place = ({ number }: Tile): number => number ?? Number.MAX_SAFE_INTEGER;
  return tiles.sort((a, b) => place(a) - place(b));
}

function LabTile({ lab }: { lab: Tile }) {
  const choose = async (): Promise<void> => {
    await openLab({ lab: lab.name });
    if (lab.topic === "handout") openTab("lab");
  };
  return (
    <div class="tile">
      <button type="button" aria-current={lab.name === bench.value?.lab} onClick={choose}>
        <b>
          {lab.number !== undefined && `${lab.number}. `}
          {inLanguage(lab.title)} {lab.copied && <Badge tone="info">{t().yourCopy}</Badge>}
        </b>
        {lab.about && <span class="muted">{inLanguage(lab.about)}</span>}
      </button>
      <footer>
        <code class="muted">{lab.name}</code>
        {lab.others.map((other) => (
          <button key={other} type="button" class="link" onClick={() => openLab({ lab: other })}>
            <code>{other.replace(lab.name, "")}</code>
          </button>
        ))}
      </footer>
    </div>
  );
}

function Runs({ names }: { names: string[] }) {
  const upload = async (file: File): Promise<void> => {
    const taken = files.value?.files.map(({ name }) => name) ?? [];
    const name = unusedName(file.name, [...names, ...taken]);
    if (await uploadScenario(name, file)) showOpened();
  };
  return (
    <section>
      <h3>{t().runs}</h3>
      <div class="row">
        {names.map((file) => (
          <Button key={file} icon="clock" onClick={() => openLab({ file })}>
            {file}
          </Button>
        ))}
        <FileButton accept=".yaml,.yml,.json" onChoose={upload}>
          {t().upload}
        </FileButton>
      </div>
    </section>
  );
}

function Picker() {
  const listed = useSignal<Results["labs"] | undefined>(undefined);
  useEffect(() => {
    tryRequest("labs", {}).then((result) => {
      listed.value = result;
    });
  }, []);
  const labs = pickerOpen.value === "labs" ? (listed.value?.labs ?? []) : [];
  const topics = new Set([...Object.keys(t().topics), ...labs.map(({ topic }) => topic)]);
  return (
    <Dialog
      title={pickerOpen.value === "labs" ? t().choose : t().openRun}
      class={pickerOpen.value === "labs" ? "picker" : "picker narrow"}
      onClose={close}
    >
      <RequestErrorNotice />
      {[...topics].map((topic) => {
        const members = tilesOf(labs.filter((lab) => lab.topic === topic));
        return (
          members.length > 0 && (
            <section key={topic}>
              <h3>{getOwn(t().topics, topic) ?? topic}</h3>
              <div class="tiles">
                {members.map((lab) => (
                  <LabTile key={lab.name} lab={lab} />
                ))}
              </div>
            </section>
          )
        );
      })}
      {listed.value && <Runs names={listed.value.files} />}
    </Dialog>
  );
}

export function labTitle(): string | undefined {
  const { title, lab, scenarioFile } = bench.value ?? {};
  return title ? inLanguage(title) : (lab ?? scenarioFile);
}

export function LabButton() {
  return (
    <>
      <Button
        class="lab-button"
        icon="book"
        title={t().choose}
        aria-haspopup="dialog"
        onClick={() => {
          pickerOpen.value = "labs";
        }}
      >
        <span>{labTitle() ?? t().choose}</span>
        <Icon name="down" />
      </Button>
      {pickerOpen.value && <Picker />}
    </>
  );
}
