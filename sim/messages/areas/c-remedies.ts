// What to do about the mistakes that beginners make most in C and C++.
import type { Templates } from "../template.js";

export const cRemedies = {
  assignedInCondition: {
    en: "To compare, write ==. If you do mean to assign, put it in a second pair of parentheses.",
    es: "Para comparar, escribe ==. Si de verdad quieres asignar, ponlo entre un segundo par de paréntesis.",
  },
  pinAsLine: {
    en: "The interrupt line of pin D3 is IRQ_D3.",
    es: "La línea de interrupción del pin D3 es IRQ_D3.",
  },
  declareIt: {
    en: "Check its spelling, include its header, or declare it above this line.",
    es: "Comprueba cómo se escribe, incluye su cabecera o declárala antes de esta línea.",
  },
  straightQuotes: {
    en: "This is a word processor's quotation mark. Type \" or ' in its place.",
    es: "Es una comilla de un procesador de textos. Escribe \" o ' en su lugar.",
  },
  passTheFunction: {
    en: "To pass a function, write its name with no parentheses after it.",
    es: "Para pasar una función, escribe su nombre sin paréntesis detrás.",
  },
  bracesInCase: {
    en: "A case of this switch declares a variable. Put { and } around the statements of that case.",
    es: "Un case de este switch declara una variable. Pon entre { y } las sentencias de ese case.",
  },
  openBrace: {
    en: "A '{' above has no '}'. Indent the code to find it.",
    es: "A una '{' de más arriba le falta su '}'. Sangra el código para encontrarla.",
  },
  strayElse: {
    en: "This else has no if. Look for a ';' after the if's condition, or for missing braces.",
    es: "Este else no tiene if. Mira si hay un ';' tras la condición del if, o si faltan llaves.",
  },
  forSemicolons: {
    en: "Separate the three parts of a for with ';', as in for (int i = 0; i < 3; i++).",
    es: "Separa las tres partes de un for con ';', como en for (int i = 0; i < 3; i++).",
  },
  compareWithTwo: {
    en: "To compare, write '=='.",
    es: "Para comparar, escribe '=='.",
  },
  chained: {
    en: "Write the two comparisons apart, as in 1 < x && x < 3.",
    es: "Escribe las dos comparaciones por separado, como en 1 < x && x < 3.",
  },
  singleQuotes: {
    en: "One character goes in single quotes, as in 'a'. \"a\" is a text.",
    es: "Un carácter va entre comillas simples, como en 'a'. \"a\" es un texto.",
  },
  callIt: {
    en: "To call a function, write ( ) after its name, with any arguments inside.",
    es: "Para llamar a una función, escribe ( ) tras su nombre, con sus argumentos dentro.",
  },
  floatRemainder: {
    en: "'%' takes only whole numbers. Use fmod(x, y).",
    es: "'%' solo admite enteros. Usa fmod(x, y).",
  },
  argumentCount: {
    en: "Check how many arguments you give it. It takes {{count}}.",
    es: "Revisa cuántos argumentos le pasas. Admite {{count}}.",
  },
  plainDefine: {
    en: "A #define has no '=' and no ';', as in #define LED 13.",
    es: "Un #define no lleva '=' ni ';', como en #define LED 13.",
  },
  passAddress: {
    en: "Write &{{name}}: the function needs the address of the variable, and not a copy of it.",
    es: "Escribe &{{name}}: la función necesita la dirección de la variable, y no una copia de ella.",
  },
  addAddress: {
    en: "A pointer holds an address. Write & before the variable to get its address.",
    es: "Un puntero guarda una dirección. Escribe & delante de la variable para obtener la suya.",
  },
  removeAddress: {
    en: "Remove the &: what follows it already has the right type.",
    es: "Quita el &: lo que le sigue ya tiene el tipo correcto.",
  },
  addStar: {
    en: "Write * before the pointer to get the value that it points to.",
    es: "Escribe * delante del puntero para obtener el valor al que apunta.",
  },
  removeStar: {
    en: "Remove the *: the pointer itself is needed here.",
    es: "Quita el *: aquí hace falta el propio puntero.",
  },
  nameAlone: {
    en: "A name alone does nothing. If {{name}} is a function, call it: write {{name}}(), with any arguments inside.",
    es: "Un nombre solo no hace nada. Si {{name}} es una función, llámala: escribe {{name}}(), con sus argumentos dentro si los tiene.",
  },
  unit: {
    en: "A number has no unit. Write it alone, in the unit that the function takes: a delay of 2 s is 2000, in milliseconds.",
    es: "Los números no llevan unidad. Escríbelo solo, en la unidad que usa la función: una espera de 2 s es 2000, en milisegundos.",
  },
  pinInQuotes: {
    en: 'In C a pin has no quotes: write D9, and not "D9".',
    es: 'En C un pin no lleva comillas: escribe D9, y no "D9".',
  },
  halFunctions: {
    en: "In C the HAL is plain functions: hal.gpio.write is hal_gpio_write.",
    es: "En C la HAL son funciones sueltas: hal.gpio.write es hal_gpio_write.",
  },
  elseIf: {
    en: "Write `else if`, as two words.",
    es: "Escribe `else if`, en dos palabras.",
  },
  comparisons: {
    en: "The comparisons are ==, !=, <, <=, > and >=.",
    es: "Las comparaciones son ==, !=, <, <=, > y >=.",
  },
  compareEach: {
    en: "Write each comparison in full, as in x == 1 || x == 2.",
    es: "Escribe entera cada comparación, como en x == 1 || x == 2.",
  },
  parentheses: {
    en: "Put parentheses around the part that must be worked out first.",
    es: "Pon entre paréntesis la parte que debe calcularse primero.",
  },
  copyText: {
    en: 'Copy a text with strcpy(array, "text"), from <string.h>. The array needs room for one more character than the text has.',
    es: 'Copia un texto con strcpy(array, "texto"), de <string.h>. El array necesita sitio para un carácter más de los que tiene el texto.',
  },
  fillArray: {
    en: "A list in { } works only where an array is declared. Later, assign each element by itself, or use memcpy().",
    es: "Una lista entre { } solo sirve al declarar el array. Después, asigna cada elemento por separado, o usa memcpy().",
  },
  doubleQuotes: {
    en: "A text goes in double quotes, as in \"a\". 'a' is one character.",
    es: "Un texto va entre comillas dobles, como en \"a\". 'a' es un carácter.",
  },
  textWanted: {
    en: 'The function takes a text. To print a value, use a format, as in printf("%d", value).',
    es: 'La función espera un texto. Para imprimir un valor, usa un formato, como en printf("%d", valor).',
  },
  strayBreak: {
    en: "Look for a ';' just after the loop's ( ), or a '}' that closes it too early. To leave a function, use return.",
    es: "Mira si hay un ';' justo tras los ( ) del bucle, o una '}' que lo cierra antes de tiempo. Para salir de una función, usa return.",
  },
  noNew: {
    en: "Remove new, which gives a pointer. An object is declared as in `Led led(13);`.",
    es: "Quita new, que da un puntero. Un objeto se declara como en `Led led(13);`.",
  },
  leadingZero: {
    en: "Remove the 0 at its start.",
    es: "Quita el 0 del principio.",
  },
  widerType: {
    en: "The value does not fit in that type. Use one that holds it.",
    es: "El valor no cabe en ese tipo. Usa uno en el que quepa.",
  },
  keepVolatile: {
    en: "Make the pointer volatile too, or pass a copy of the data.",
    es: "Haz volatile también el puntero, o pasa una copia de los datos.",
  },
} as const satisfies Templates;
