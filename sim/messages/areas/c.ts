// Mistakes in firmware in C.
import type { Templates } from "../template.js";

export const c = {
  said: { en: "{{text}}", es: "El compilador dice: {{text}}" },
  notHere: {
    en: "This site has no C compiler, because none of its labs is in C.",
    es: "Este sitio no tiene compilador de C, porque ninguna de sus prácticas está en C.",
  },
  notHereRemedy: {
    en: "Write the firmware in TypeScript, or ask your teacher to add a lab in C to the site.",
    es: "Escribe el firmware en TypeScript, o pide a tu docente que añada al sitio una práctica en C.",
  },
  headerAsMain: {
    en: "This is a header. The firmware must be the .c or .cpp file that has main.",
    es: "Esto es una cabecera. El firmware debe ser el archivo .c o .cpp que tiene main.",
  },
  noMain: {
    en: "The firmware has no function main, so the chip has nothing to start.",
    es: "El firmware no tiene una función main, así que el chip no tiene nada que arrancar.",
  },
  noMainRemedy: { en: "Write `int main(void) { … }`.", es: "Escribe `int main(void) { … }`." },
  includeNotFound: {
    en: "Cannot find \"{{name}}\" among the firmware's files, irqlab's or the C library's.",
    es: 'No se encuentra "{{name}}" entre los archivos del firmware, los de irqlab ni los de la biblioteca de C.',
  },
  includeRemedy: {
    en: "A file of your own must be in the firmware's folder or in provided/, and the #include must spell out its name.",
    es: "Un archivo tuyo debe estar en la carpeta del firmware o en provided/, y el #include debe llevar su nombre escrito.",
  },
  assembly: {
    en: "Inline assembly does not run on this chip.",
    es: "El ensamblador en línea no funciona en este chip.",
  },
  register: {
    en: "{{name}} is a register of another chip. This one has no registers to name.",
    es: "{{name}} es un registro de otro chip. Este no tiene registros que nombrar.",
  },
  useTheHal: {
    en: "Include <irqlab.h> and use its functions, such as hal_gpio_write, hal_timer_every and hal_irq_save.",
    es: "Incluye <irqlab.h> y usa sus funciones, como hal_gpio_write, hal_timer_every y hal_irq_save.",
  },
  includeHeader: {
    en: "Write #include <{{header}}> at the top of the file.",
    es: "Escribe #include <{{header}}> al principio del archivo.",
  },
  onlyInSketch: {
    en: "{{name}} is Arduino's. Use the functions of <irqlab.h>, or make this a sketch: a file whose name ends in .ino.",
    es: "{{name}} es de Arduino. Usa las funciones de <irqlab.h>, o convierte esto en un sketch: un archivo cuyo nombre termina en .ino.",
  },
  makeItSketch: {
    en: "For setup() and loop(), make it a sketch: a file whose name ends in .ino. Otherwise write `int main(void) { … }`.",
    es: "Para usar setup() y loop(), conviértelo en un sketch: un archivo cuyo nombre termina en .ino. Si no, escribe `int main(void) { … }`.",
  },
  undefined: {
    en: "{{name}} is declared, but no file of this firmware defines it.",
    es: "{{name}} está declarado, pero ningún archivo de este firmware lo define.",
  },
  undefinedRemedy: {
    en: "Define it, or check its spelling. A file such as motor.c is part of the firmware only if motor.h is included. That header may be empty.",
    es: "Defínelo, o comprueba cómo se escribe. Un archivo como motor.c solo forma parte del firmware si se incluye motor.h. Esa cabecera puede estar vacía.",
  },
  undefinedVirtual: {
    en: "A virtual method of {{type}} is declared, but no file of this firmware defines it.",
    es: "Un método virtual de {{type}} está declarado, pero ningún archivo de este firmware lo define.",
  },
  undefinedVirtualRemedy: {
    en: "Give it a body. If only derived classes have one, end its declaration in `= 0;`.",
    es: "Dale un cuerpo. Si solo lo tienen las clases derivadas, termina su declaración con `= 0;`.",
  },
  definedTwice: {
    en: "{{name}} is defined in two files.",
    es: "{{name}} está definido en dos archivos.",
  },
  definedTwiceRemedy: {
    en: "Make it static, or define it in one .c file and only declare it, with extern, in the header.",
    es: "Hazlo static, o defínelo en un solo archivo .c y en la cabecera solo decláralo, con extern.",
  },
  nameTaken: {
    en: "{{name}} is already defined by irqlab's library or the C library.",
    es: "{{name}} ya está definido en la biblioteca de irqlab o en la de C.",
  },
  nameTakenRemedy: { en: "Give yours another name.", es: "Ponle otro nombre al tuyo." },
  mismatch: {
    en: "{{name}} is declared with other parameters or another result than it is defined with.",
    es: "{{name}} se declara con otros parámetros u otro resultado que los de su definición.",
  },
  mismatchRemedy: {
    en: "Declare it once, in a header that every file which uses or defines it includes.",
    es: "Decláralo una sola vez, en una cabecera que incluyan todos los archivos que lo usan o lo definen.",
  },
  needsSystem: {
    en: "{{name}} needs an operating system, and the chip has none.",
    es: "{{name}} necesita un sistema operativo, y el chip no tiene ninguno.",
  },
  needsSystemRemedy: {
    en: "There are no files and no calendar. For time, use hal_millis and hal_delay.",
    es: "No hay archivos ni calendario. Para el tiempo, usa hal_millis y hal_delay.",
  },
  unsupported: {
    en: "The firmware uses a part of WebAssembly that the chip does not have ({{feature}}).",
    es: "El firmware usa una parte de WebAssembly que el chip no tiene ({{feature}}).",
  },
  tooMuchData: {
    en: "The variables and constants take {{kilobytes}} kB, and the chip has room for {{room}} kB.",
    es: "Las variables y las constantes ocupan {{kilobytes}} kB, y el chip tiene sitio para {{room}} kB.",
  },
  tooMuchDataRemedy: {
    en: "Make the largest arrays smaller.",
    es: "Reduce los arrays más grandes.",
  },
  tooMuchCode: {
    en: "The firmware is too large: the limit is {{kilobytes}} kB of compiled code, with no huge function.",
    es: "El firmware es demasiado grande: el límite es de {{kilobytes}} kB de código compilado, sin ninguna función enorme.",
  },
  exhausted: {
    en: "The compiler ran out of stack or of its {{megabytes}} MB of memory on this file.",
    es: "El compilador agotó su pila o sus {{megabytes}} MB de memoria con este archivo.",
  },
  exhaustedRemedy: {
    en: "Look for a macro or a template that expands without end, or for very deeply nested code.",
    es: "Busca una macro o una plantilla que se expanda sin fin, o código con muchísimo anidamiento.",
  },
} as const satisfies Templates;
