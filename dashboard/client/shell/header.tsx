import { inLanguage } from "../i18n/language.js";
import { LabButton, labTitle } from "../labs/picker.js";
import { LessonNavigation } from "../lesson/lesson-navigation.js";
import { bench } from "../state/store.js";
import { AppBar } from "../ui/app-bar.js";
import { WorkButtons } from "../work/work-buttons.js";
import { OfflineBadge } from "./offline-status.js";
import { Student } from "./student.js";

export function Header() {
  const about = bench.value?.about ? inLanguage(bench.value.about) : "";
  const { owner, ownerNumber } = bench.value ?? {};
  return (
    <AppBar title={[owner, labTitle()].filter(Boolean).join(" · ")}>
      <LabButton />
      <LessonNavigation />
      <p class="about muted" title={about}>
        {about}
      </p>
      <OfflineBadge />
      <WorkButtons />
      {owner && ownerNumber && <Student name={owner} number={ownerNumber} />}
    </AppBar>
  );
}
