#include <irqlab/events.h>

void event_call(const event_queue_t *queue, int type, int32_t data) {
  if (type < 0 || type >= queue->config.type_count) {
    hal_fault("event_call: the type is not in the queue's .types");
  }
  const event_type_t *row = &queue->config.types[type];
  if (row->handler == NULL) hal_fault("an event has no handler. Give its type a .handler.");
  hal_trace_handler_start(row->name, row->handler, data, queue->config.budget_ms);
  row->handler(data);
  hal_trace_handler_end();
}

bool event_run_once(event_queue_t *queue) {
  event_t event;
  if (!event_take(queue, &event)) return false;
  event_call(queue, event.type, event.data);
  return true;
}

void event_loop(event_queue_t *queue) {
  if (queue->config.slots == NULL) hal_fault("event_loop: call event_queue_init() first");
  for (int type = 0; type < queue->config.type_count; type++) {
    hal_trace_event(queue->config.types[type].name);
  }

  while (true) {
    hal_watchdog_feed();
    if (event_run_once(queue)) continue;
    // Masked, or an ISR could post between the check and the sleep.
    const bool was_masked = hal_irq_save();
    if (queue->depth == 0) hal_sleep();
    hal_irq_restore(was_masked);
  }
}
