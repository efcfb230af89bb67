edits:
  - replace: |2-
        hal_irq_attach(IRQ_D2, on_stop, 1);
    with: |2-
        hal_irq_attach(IRQ_D2, on_stop, 2);
  - replace: |2-
        hal_irq_attach(IRQ_D4, follow_belt, 1);
    with: |2-
        hal_irq_attach(IRQ_D4, follow_belt, 3);
  - replace: |2-
      static void post(int type) { event_call(&queue, type, 0); }
    with: |2-
      static void post(int type) {
        if (hal_param_is("isr", "heavy")) event_call(&queue, type, 0);
        else event_post(&queue, type, 0);
      }
  - replace: |2-
            .capacity = hal_param_number("capacity"),
    with: |2-
            .capacity = 16,
  - replace: |2-
          [STOP] = {.name = "stop", .handler = stop},
    with: |2-
          [STOP] = {.name = "stop", .handler = stop, .priority = 1},
names:
  "followBelt": "follow_belt"
sentences:
  - replace: "The ISRs call `events.post`, but `events` is a `DirectCalls`: its `post` runs"
    with: "The ISRs call `post`, but `post` calls `event_call`, which runs"
  - replace: "Las ISR llaman a `events.post`, pero `events` es un `DirectCalls`: su `post` ejecuta"
    with: "Las ISR llaman a `post`, pero `post` llama a `event_call`, que ejecuta"
  - replace: "and the default is `1`"
    with: "and so far all have `1`"
  - replace: "y el valor predeterminado es `1`"
    with: "y hasta ahora todas tienen `1`"
figures:
  "ranked:probes.brake.responseMs.max × 1000": 3
  "solution:probes.brake.responseMs.max × 1000": 1
