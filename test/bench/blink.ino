// Blinks without delay(): loop() looks at the clock at every turn.
const unsigned long HALF_PERIOD_MS = 500;
unsigned long changedAt = 0;
bool isLit = false;

void setup() { pinMode(LED_BUILTIN, OUTPUT); }

void loop() {
  unsigned long now = millis();
  if (now - changedAt < HALF_PERIOD_MS) return;
  changedAt += HALF_PERIOD_MS;
  isLit = !isLit;
  digitalWrite(LED_BUILTIN, isLit);
#ifdef __AVR__
  // peers/simavr-speed.c counts these writes.
  if (isLit) GPIOR0 = 2;
#endif
}
