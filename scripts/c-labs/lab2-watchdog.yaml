edits:
  - replace: |2-
            .type_count = TYPE_COUNT,
    with: |2-
            .type_count = TYPE_COUNT,
            .budget_ms = 15,
  - replace: |2-
      #define WATCHDOG_MS 250
    with: |2-
      #define WATCHDOG_MS 1000
  - replace: |2-
      #define WATCHDOG_MS 1000
    with: |2-
      #define WATCHDOG_MS 250
  - replace: |2-
      static void on_tick(void) { event_post(&queue, SAMPLE, 0); }
    with: |2-
      static void on_tick(void) {
        hal_watchdog_feed();
        event_post(&queue, SAMPLE, 0);
      }
  - replace: |2-
        hal_watchdog_feed();
        event_post(&queue, SAMPLE, 0);
    with: |2-
        event_post(&queue, SAMPLE, 0);
  - replace: |2-
      enum { SAMPLE, LIGHT, UPLOAD, VERIFY, TYPE_COUNT };

      // A checksum over the memory. Only the CPU can do it, but it can stop anywhere and go on later.
      static void verify(int32_t data) {
        hal_gpio_write(VERIFIED_LED, false);
        hal_busy(verify_ms);
        hal_gpio_write(VERIFIED_LED, true);
      }

      static const event_type_t types[TYPE_COUNT] = {
    with: |2-
      enum { SAMPLE, LIGHT, UPLOAD, VERIFY, CHUNK, TYPE_COUNT };

      #define CHUNK_MS 100

      // A checksum over the memory. Only the CPU can do it, but it can stop anywhere and go on later.
      static void verify(int32_t data) {
        hal_gpio_write(VERIFIED_LED, false);
        event_post(&queue, CHUNK, verify_ms);
      }

      static void chunk(int32_t left_ms) {
        hal_busy(left_ms < CHUNK_MS ? left_ms : CHUNK_MS);
        if (left_ms > CHUNK_MS) event_post(&queue, CHUNK, left_ms - CHUNK_MS);
        else hal_gpio_write(VERIFIED_LED, true);
      }

      static const event_type_t types[TYPE_COUNT] = {
          [CHUNK] = {.name = "chunk", .handler = chunk},
names:
  "hal.busy(verifyMs)": "hal_busy(verify_ms)"
  "hal.watchdog.feed()": "hal_watchdog_feed()"
  'queue.post("chunk", …)': "event_post(&queue, CHUNK, …)"
  "hal.worker": "hal_worker_start"
  "hal.worker.start(ms)": "hal_worker_start(ms, 0)"
  'hal.irq.attach("worker", isr)': "hal_irq_attach(IRQ_WORKER, isr, 1)"
  "hal.worker.take()": "hal_worker_take(NULL)"
  "runLoop": "event_loop"
figures:
  "fedHang:probes.alarm.responseMs.max": 4922
  "chunkedAlone:probes.verify.responseMs.max": 601
  "chunkedAlone:events.sample.waitMs.max": 86
  "solution:events.upload.durationMs.max × 1000": 4
