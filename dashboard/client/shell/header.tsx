import { inLanguage } from "../i18n/language.js";
import { benchTitle, LabButton } from "../labs/picker.js";
import { bench } from "../state/store.js";
import { Masthead } from "../ui/app-bar.js";
import { Student } from "./student.js";

export function Header() {
  const about = bench.value?.about ? inLanguage(bench.value.about) : "";
  const { owner, ownerNumber } = bench.value ?? {};
  return (
    <Masthead title={[owner, benchTitle()].filter(Boolean).join(" · ")}>
      <LabButton />
      <p class="about soft" title={about}>
        {about}
      </p>
      {owner && ownerNumber && <Student name={owner} number={ownerNumber} />}
    </Masthead>
  );
}
