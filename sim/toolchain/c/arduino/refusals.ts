// What to use in place of the registers, vectors and libraries that a sketch for a real Uno may name.
import { type Message, message } from "../../../messages/message.js";

type Remedy =
  | "pins"
  | "timer"
  | "pinInterrupt"
  | "mask"
  | "adc"
  | "serial"
  | "watchdog"
  | "sleep"
  | "bus"
  | "usb"
  | "eeprom"
  | "lcd"
  | "libraries";

/** The ATmega328P's registers, and the bits and calls that go with them. */
const REGISTERS: [RegExp, Remedy][] = [
  [
    /^((PORT|DDR?|PIN|P)[B-D][0-7]|(PORT|DDR|PIN)[A-L]|port(Out|In)putRegister|digitalPinToPort)$/,
    "pins",
  ],
  [
    /^(TCCR\d[A-C]|TIMSK\d?|TIFR\d|OCR\d[A-C]?[HL]?|ICR1|TCNT\d[HL]?|WGM\d\d|CS\d\d|COM\d[AB]\d|OCIE\d[AB]|TOIE\d)$/,
    "timer",
  ],
  [/^(EIMSK|EICRA|EIFR|ISC\d\d|INTF?[01]|PCICR|PCIFR|PCMSK\d|PCIE\d|PCINT\d+)$/, "pinInterrupt"],
  [/^SREG$/, "mask"],
  [/^(ADMUX|ADCSR[AB]|ADC[HLW]?|DIDR\d|ADEN|ADSC|ADPS\d|REFS\d)$/, "adc"],
  [/^(UDR\d?|UCSR\d?[A-C]|UBRR\d?[HL]?|[RT]XEN\d?)$/, "serial"],
  [/^(MCUSR|WDTCSR|WDRF|WDCE|WDI?E|WDP\d)$/, "watchdog"],
  [/^(SMCR|MCUCR|PRR)$/, "sleep"],
  [/^(SP[CSD]R|TW[BCSDA]R)$/, "bus"],
  [/^EE(CR|DR|AR)$/, "eeprom"],
];

const VECTORS: [RegExp, Remedy][] = [
  [/^TIMER/, "timer"],
  [/^(PC)?INT/, "pinInterrupt"],
  [/^(ADC|ANALOG)/, "adc"],
  [/^USART/, "serial"],
  [/^WDT/, "watchdog"],
  [/^EE/, "eeprom"],
  [/^(SPI|TWI)/, "bus"],
];

/** Headers, and the objects that they declare. */
const LIBRARIES: [RegExp, Remedy][] = [
  [/^LiquidCrystal_?I2C\b/i, "lcd"],
  [/^(Wire|SPI|SD|OneWire|Adafruit_\w+)(\.h)?$/, "bus"],
  [/^(SoftwareSerial(\.h)?|Serial[1-3]|SerialUSB|SERIAL_[5-8][NEO][12])$/, "serial"],
  [/^(Keyboard|Mouse|HID)(\.h)?$/, "usb"],
  [/^(EEPROM(\.h)?|avr\/eeprom\.h)$/, "eeprom"],
  [/^(Timer(One|Three)|(Ms|Flexi)Timer2)\.h$/, "timer"],
  [/^(PinChangeInt\w*|EnableInterrupt)\.h$/, "pinInterrupt"],
  [/^(LowPower|avr\/power)\.h$/, "sleep"],
];

const OUR_CLASSES = ["Servo", "LiquidCrystal"];

/** Undefined if what the compiler said is nothing that only a sketch can get wrong. */
export function explainInSketch(said: string): { cause: Message; remedy: Message } | undefined {
  const name = /'([^']*)'/.exec(said)?.[1] ?? "";
  const remedyIn = (table: [RegExp, Remedy][]): Message | undefined => {
    const remedy = table.find(([names]) => names.test(name))?.[1];
    return remedy && message(`arduino.${remedy}`);
  };
  const missing = message("arduino.missing", { name });
  if (said.endsWith("file not found"))
    return { cause: missing, remedy: remedyIn(LIBRARIES) ?? message("arduino.libraries") };
  // From the macro ISR().
  if (said.includes(": no vector '")) {
    const remedy = remedyIn(VECTORS) ?? message("arduino.pinInterrupt");
    return { cause: message("arduino.vector", { name }), remedy };
  }
  if (/inline assembly/.test(said))
    return { cause: message("c.assembly"), remedy: message("arduino.assembly") };
  if (!/^(use of undeclared identifier|unknown type name)/.test(said)) return undefined;
  if (OUR_CLASSES.includes(name)) {
    const cause = message("arduino.notIncluded", { name });
    return { cause, remedy: message("arduino.includeIt", { name }) };
  }
  const forRegister = remedyIn(REGISTERS);
  if (forRegister) return { cause: message("c.register", { name }), remedy: forRegister };
  const forLibrary = remedyIn(LIBRARIES);
  return forLibrary && { cause: missing, remedy: forLibrary };
}
