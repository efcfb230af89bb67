// Numbers as text, String, and the rest of the language that takes no input.
#define SHOW(...) (Serial.print(__VA_ARGS__), Serial.print('|'))

const char first[] PROGMEM = "first";
const char *const names[] PROGMEM = {first};
const uint16_t words[] PROGMEM = {65000, 2};
// The C library of a computer has functions with these names.
int index = 1, y1 = 2, time = 3;

struct Point : Printable {
  size_t printTo(Print &output) const { return output.print("(1,2)"); }
};

void numbers() {
  SHOW(-78); SHOW(78, BIN); SHOW(78, OCT); SHOW(255, HEX); SHOW(-1, HEX); SHOW(-5, BIN); SHOW(35, 36);
  SHOW(65, 0); SHOW(12, 1); SHOW('A'); SHOW('A', DEC); SHOW((byte)200); SHOW((char)-3, DEC); SHOW(true);
  SHOW(4294967295UL); SHOW(-2147483647L - 1); SHOW((int8_t)-3); SHOW((uint16_t)65535); SHOW(Point());
  SHOW(Serial.print(-1.5)); SHOW(Serial.println(12)); SHOW(Serial.write("abc", 2)); SHOW(Serial.write(65));
  Serial.println();
}

void fractions() {
  const float values[] = {0, -0.0, 0.5, 2.5, 1.005, 1.999, -0.004, 0.045, 9.995, 99.5, 1.0 / 3, 123456.789,
                          16777216, 4294967040.0, 5e9, -5e9, 0.000012345, 0.0951, NAN, INFINITY, -INFINITY};
  char text[40];
  for (float value : values) {
    SHOW(value); SHOW(value, 0); SHOW(value, 7); SHOW(String(value)); SHOW(String(value, 0));
    SHOW(String(value, 5)); SHOW(dtostrf(value, -7, 1, text)); SHOW(dtostrf(value, 14, 10, text));
    Serial.println();
  }
}

void building() {
  SHOW(String(255, HEX)); SHOW(String(-1, HEX)); SHOW(String(-1L, HEX)); SHOW(String((byte)5, BIN));
  SHOW(String('a', HEX)); SHOW(String(F("flash"))); SHOW(String(true)); SHOW(String(40000U));
  String s;
  s = 12; SHOW(s);
  s = 'x'; SHOW(s);
  s = F("f"); SHOW(s);
  s += 1; s += 2.5; s += 'c'; s += (byte)7; s += -8L; s += F("!"); SHOW(s);
  SHOW("a" + s + 1 + 'b' + 0.125f + 3UL); SHOW(5 + String("x")); SHOW('c' + String("x"));
  SHOW(s.concat(4)); SHOW(s.reserve(100)); SHOW(s.length()); SHOW(s ? "valid" : "invalid");
  SHOW(String('\0').length()); s = "a"; s += '\0'; SHOW(s.length());
  Serial.println();
}

void searching() {
  const String s = "one two one";
  SHOW(s.indexOf('o', 1)); SHOW(s.indexOf("one", 1)); SHOW(s.indexOf("x")); SHOW(s.indexOf(""));
  SHOW(s.indexOf('o', 50)); SHOW(s.indexOf('o', -1)); SHOW(s.lastIndexOf('o')); SHOW(s.lastIndexOf('o', 7));
  SHOW(s.lastIndexOf('o', 50)); SHOW(s.lastIndexOf("one")); SHOW(s.lastIndexOf("one", 7));
  SHOW(s.lastIndexOf("one", 8)); SHOW(s.lastIndexOf("one", 50)); SHOW(s.lastIndexOf(""));
  SHOW(s.substring(4)); SHOW(s.substring(7, 4)); SHOW(s.substring(8, 50)); SHOW(s.substring(50));
  SHOW(s.substring(0, -1)); SHOW(s.substring(-1)); SHOW(s.substring(4, 4));
  SHOW(s.startsWith("two", 4)); SHOW(s.startsWith("")); SHOW(s.endsWith("one")); SHOW(s.endsWith(s + s));
  SHOW(s.compareTo("one")); SHOW(s.compareTo("p")); SHOW(String("a").compareTo("A")); SHOW(String("").compareTo("A"));
  SHOW(s == "one two one"); SHOW(s != s); SHOW(s > "on"); SHOW(s.equalsIgnoreCase("ONE TWO ONE"));
  SHOW((int)s.charAt(50)); SHOW(s[1]);
  Serial.println();
}

void changing() {
  String s = "aaaaa";
  s.replace("aa", "b"); SHOW(s);
  s = "aaaaa"; s.replace("aa", "xyz"); SHOW(s);
  s = "a-b-c"; s.replace("-", "--"); SHOW(s);
  s.replace("", "x"); s.replace('-', '+'); s.replace("++", ""); SHOW(s);
  s = "abcdef"; s.remove(4); SHOW(s);
  s.remove(1, 2); s.remove(9); s.remove(1, 0); SHOW(s);
  s = " \t Mixed Case\r\n"; s.trim(); s.toUpperCase(); SHOW(s);
  s.toLowerCase(); s.setCharAt(0, 'M'); s.setCharAt(50, 'x'); s[1] = 'I'; SHOW(s);
  char text[5];
  s.toCharArray(text, sizeof text); SHOW(text);
  s.toCharArray(text, sizeof text, 8); SHOW(text);
  const char *const typed[] = {" -12x", "x1", "+7", "3.99", "1e3", ".5", "", "0x1A", "99999999999"};
  for (const char *each : typed) {
    SHOW(String(each).toInt()); SHOW(String(each).toFloat());
  }
  Serial.println();
}

void arithmetic() {
  volatile long zero = 0;
  SHOW(map(5, 0, 10, 100, -100)); SHOW(map(-3, 0, 7, 0, 10)); SHOW(map(2000, 0, 1023, 0, 255));
  SHOW(map(5, zero, zero, 10, 20)); SHOW(map(-5, zero, zero, 10, 20)); SHOW(map(0, zero, zero, 10, 20));
  SHOW(constrain(12, 0, 9)); SHOW(min(2, 1.5)); SHOW(abs(-2.5)); SHOW(sq(-3)); SHOW(round(-2.5)); SHOW(round(2.5));
  SHOW(sqrt(2), 5); SHOW(pow(2, 0.5), 5); SHOW(sin(radians(30)), 4); SHOW(degrees(PI)); SHOW(floor(-1.5));
  volatile float tenth = 0.1;
  SHOW(tenth == 0.1); SHOW((int)(0.29 * 100)); SHOW((zero + 7) * 0.1 * 3, 9); SHOW(isnan(zero)); SHOW(square(3));
  byte bits = B1010;
  bitSet(bits, 0); bitClear(bits, 3); bitWrite(bits, 7, 1);
  SHOW(bits, BIN); SHOW(bit(31)); SHOW(highByte(0x1234), HEX); SHOW(lowByte(0x1234), HEX); SHOW(word(1, 2));
  SHOW(B00000001 + B11111111 + index + y1 + time);
  Serial.println();
  SHOW(random(100)); SHOW(random(10, 20)); SHOW(random(0)); SHOW(random(5, 5)); SHOW(random(-10)); SHOW(random());
  const unsigned long seeds[] = {42, 0, 4000000000, 2147483647};
  for (unsigned long seed : seeds) {
    randomSeed(seed); SHOW(random(1000000)); SHOW(random(-5, 5));
  }
  SHOW(rand()); SHOW(rand()); srand(7); SHOW(rand());
  Serial.println();
}

void characters() {
  bool (*const tests[])(int) = {isAlpha, isAlphaNumeric, isAscii, isControl, isDigit, isGraph, isHexadecimalDigit,
                                isLowerCase, isPrintable, isPunct, isSpace, isUpperCase, isWhitespace};
  for (auto test : tests) {
    int count = 0;
    for (int c = -1; c < 256; c++) count += test(c);
    SHOW(count);
  }
  char text[34];
  SHOW(itoa(-255, text, 16)); SHOW(ltoa(-255, text, 10)); SHOW(ultoa(255, text, 2)); SHOW(toUpperCase('a'));
  strcpy_P(text, (char *)pgm_read_word(&names[0])); SHOW(text); SHOW(pgm_read_word_near(words));
  SHOW((char)pgm_read_byte(first + 1)); SHOW((const __FlashStringHelper *)first);
  sprintf(text, "%03d %5ld %x %s", 7, -12L, 255, "s"); SHOW(text);
  Serial.println("año");
}

void setup() {
  Serial.begin(115200);
  numbers();
  fractions();
  building();
  searching();
  changing();
  arithmetic();
  characters();
}

void loop() {}
