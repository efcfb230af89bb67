edits:
  - replace: |2-
        hal_gpio_mode(BUTTON, PIN_INPUT);
    with: |2-
        hal_gpio_mode(BUTTON, PIN_PULLUP);
  - replace: |2-
      int main(void) {
        set_up_pins();
        bool was_down = false;
        while (true) {
          const bool down = !hal_gpio_read(BUTTON);
          if (down && !was_down) toggle_lamp();
          was_down = down;
          if (hal_gpio_read(BEAM)) count_screw();
    with: |2-
      // An ISR writes it, and the loop reads it. Without volatile, the compiler could keep a copy.
      static volatile bool screw_seen;

      static void on_beam(void) { screw_seen = true; }

      static void watch_beam(void) {
        hal_gpio_interrupt_on(BEAM, ON_RISING);
        hal_irq_attach(IRQ_D3, on_beam, 1);
      }

      static void watch_button(void) {
        hal_gpio_interrupt_on(BUTTON, ON_FALLING);
        hal_irq_attach(IRQ_D2, toggle_lamp, 1);
      }

      int main(void) {
        set_up_pins();
        watch_beam();
        watch_button();
        while (true) {
          if (screw_seen) {
            screw_seen = false;
            count_screw();
          }
  - replace: |2-
      static void watch_button(void) {
        hal_gpio_interrupt_on(BUTTON, ON_FALLING);
        hal_irq_attach(IRQ_D2, toggle_lamp, 1);
      }
    with: |2-
      #define QUIET_MS 20

      static void on_button(void) {
        static uint32_t last_edge = -QUIET_MS; // So that the first edge counts, however soon it comes.
        const bool was_quiet = hal_elapsed(last_edge) >= QUIET_MS;
        last_edge = hal_millis();
        if (was_quiet && !hal_gpio_read(BUTTON)) toggle_lamp();
      }

      static void watch_button(void) {
        hal_gpio_interrupt_on(BUTTON, ON_CHANGE);
        hal_irq_attach(IRQ_D2, on_button, 1);
      }
  - replace: |2-
      #include <irqlab/hal.h>
    with: |2-
      #include <irqlab.h>
  - replace: |2-
      // An ISR writes it, and the loop reads it. Without volatile, the compiler could keep a copy.
      static volatile bool screw_seen;

      static void on_beam(void) { screw_seen = true; }
    with: |2-
      #define CAPACITY 2

      enum { SCREW, TYPE_COUNT };

      static event_t slots[CAPACITY];
      static event_queue_t queue;

      static void handle_screw(int32_t data) { count_screw(); }

      static const event_type_t types[TYPE_COUNT] = {
          [SCREW] = {.name = "screw", .handler = handle_screw},
      };

      static void on_beam(void) { event_post(&queue, SCREW, 0); }
  - replace: |2-
        watch_beam();
        watch_button();
        while (true) {
          if (screw_seen) {
            screw_seen = false;
            count_screw();
          }
          check_motor();
        }
    with: |2-
        // First, because an ISR may post as soon as it is attached.
        event_queue_init(&queue, &(event_queue_config_t){
            .slots = slots, .capacity = CAPACITY, .types = types, .type_count = TYPE_COUNT});
        watch_beam();
        watch_button();
        event_loop(&queue);
names:
  '"input"': "PIN_INPUT"
  "countScrew": "count_screw"
  "checkMotor": "check_motor"
  "toggleLamp": "toggle_lamp"
  "runLoop": "event_loop"
  "post": "event_post"
  '"D5"': "D5"
sentences:
  - replace: "And replace the whole loop"
    with: "And replace the end of `main`"
  - replace: "Y reemplaza el bucle entero"
    with: "Y reemplaza el final de `main`"
  - replace: "Copy the two statements that set up the beam's interrupt, and change the pin and the event's name. Each name that you post needs an entry beside `screw` in the call to `runLoop`."
    with: "Copy `on_beam` and `watch_beam`, and change the pin, its line and the event's type. Each type that you post needs a name in the `enum`, a handler, and an entry beside `SCREW` in `types`."
  - replace: "Copia las dos sentencias que configuran la interrupción del haz, y cambia el pin y el nombre del evento. Cada nombre que publiques necesita su entrada junto a `screw` en la llamada a `runLoop`."
    with: "Copia `on_beam` y `watch_beam`, y cambia el pin, su línea y el tipo del evento. Cada tipo que publiques necesita un nombre en el `enum`, un manejador y su entrada junto a `SCREW` en `types`."
figures:
  "pullup:probes.light.responseMs.max": 26
