// Tells a visitor why the site cannot start, and what to do. The dashboard's code may be unable to
// load here, so this uses none of it, and shows both languages.

type Text = [why: string, remedy: string];

const TITLES = { en: "irqlab cannot start here", es: "irqlab no puede arrancar aquí" };

const OBSTACLES = {
  file: {
    en: [
      "This page was opened as a file, and a browser runs the simulator only from a web address.",
      "Open the link that your teacher gave you. If this site is yours, run “python3 -m http.server” in its folder and open http://localhost:8000/, or upload the folder to a host with HTTPS.",
    ],
    es: [
      "Esta página se abrió como un archivo, y el navegador solo ejecuta el simulador desde una dirección web.",
      "Abre el enlace que te dio tu docente. Si este sitio es tuyo, ejecuta «python3 -m http.server» en su carpeta y abre http://localhost:8000/, o sube la carpeta a un servidor con HTTPS.",
    ],
  },
  frame: {
    en: [
      "This page is inside another one, such as a course page. There a browser does not allow the simulator's shared memory.",
      "Open it in a tab of its own. If the link does nothing, copy it into a new tab:",
    ],
    es: [
      "Esta página está dentro de otra, como la de un curso. Ahí el navegador no permite la memoria compartida del simulador.",
      "Ábrela en una pestaña propia. Si el enlace no hace nada, cópialo en una pestaña nueva:",
    ],
  },
  http: {
    en: [
      "This address starts with http://, and a browser runs the simulator only from https:// or from localhost.",
      "Try the address below. If it fails, tell your teacher, who can publish the site with HTTPS, or use “irqlab class” on a local network.",
    ],
    es: [
      "Esta dirección empieza por http://, y el navegador solo ejecuta el simulador desde https:// o desde localhost.",
      "Prueba la dirección de abajo. Si falla, avisa a tu docente, que puede publicar el sitio con HTTPS o usar «irqlab class» en una red local.",
    ],
  },
  oldBrowser: {
    en: [
      "This browser is too old for the simulator, or has WebAssembly switched off.",
      "Use Chrome or Edge 123, Firefox 125, Safari 17.5, or a later one.",
    ],
    es: [
      "Este navegador es demasiado antiguo para el simulador, o tiene WebAssembly desactivado.",
      "Usa Chrome o Edge 123, Firefox 125, Safari 17.5 o uno posterior.",
    ],
  },
  noServiceWorker: {
    en: [
      "The browser did not start the site's service worker, which the simulator needs. A private window, blocked cookies or the browser inside another app can cause this.",
      "Open this address in a normal window of Chrome, Edge, Firefox or Safari, and allow this site to store data.",
    ],
    es: [
      "El navegador no inició el service worker del sitio, que el simulador necesita. Puede deberse a una ventana privada, a las cookies bloqueadas o al navegador interno de otra aplicación.",
      "Abre esta dirección en una ventana normal de Chrome, Edge, Firefox o Safari, y permite que este sitio guarde datos.",
    ],
  },
  notIsolated: {
    en: [
      "The browser does not give this page the shared memory that the simulator needs.",
      "Reload the page. If this message stays, open the address in Chrome, Edge, Firefox or Safari itself, and not inside another app.",
    ],
    es: [
      "El navegador no da a esta página la memoria compartida que necesita el simulador.",
      "Recarga la página. Si este mensaje sigue, abre la dirección directamente en Chrome, Edge, Firefox o Safari, y no dentro de otra aplicación.",
    ],
  },
  download: {
    en: [
      "Part of the site could not be downloaded. Any work that you have stored is safe.",
      "Check your connection and reload the page. If this message stays, tell your teacher: the site's folder may not have been uploaded whole.",
    ],
    es: [
      "No se pudo descargar una parte del sitio. El trabajo que tengas guardado está a salvo.",
      "Comprueba tu conexión y recarga la página. Si este mensaje sigue, avisa a tu docente: puede que la carpeta del sitio no se haya subido entera.",
    ],
  },
  crash: {
    en: [
      "The simulator failed as it started. Any work that you have stored is safe.",
      "Close other tabs and reload the page. If this message stays, send the text below to your teacher.",
    ],
    es: [
      "El simulador falló al arrancar. El trabajo que tengas guardado está a salvo.",
      "Cierra otras pestañas y recarga la página. Si este mensaje sigue, envía el texto de abajo a tu docente.",
    ],
  },
} satisfies Record<string, { en: Text; es: Text }>;

export type Obstacle = keyof typeof OBSTACLES;

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, textContent = "") {
  return Object.assign(document.createElement(tag), { textContent });
}

function linkFor(obstacle: Obstacle): HTMLElement | undefined {
  if (obstacle !== "frame" && obstacle !== "http") return undefined;
  const href = obstacle === "http" ? location.href.replace(/^http:/, "https:") : location.href;
  const target = obstacle === "frame" ? "_blank" : "";
  return Object.assign(element("a", href), { href, target, rel: "noopener" });
}

/** In place of all else on the page. `detail` is an error's own text. */
export function showObstacle(obstacle: Obstacle, detail = ""): void {
  const main = Object.assign(element("main"), { className: "boot" });
  const order = /^es\b/.test(navigator.language)
    ? (["es", "en"] as const)
    : (["en", "es"] as const);
  for (const lang of order) {
    const section = Object.assign(element("section"), { lang });
    const paragraphs = OBSTACLES[obstacle][lang].map((text) => element("p", text));
    section.append(element("h1", TITLES[lang]), ...paragraphs, linkFor(obstacle) ?? "");
    main.append(section);
  }
  if (detail) main.append(element("pre", detail));
  document.body.textContent = "";
  document.body.append(main);
}
