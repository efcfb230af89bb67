// A ring buffer of events, oldest first. Every use of the ring is a critical section.
// hal_irq_restore() puts the mask back as it was, so a caller that has masked stays masked.
#include <irqlab/events.h>

/** The event at that position, counting from the oldest. */
static event_t *at(const event_queue_t *queue, int position) {
  int index = queue->head + position;
  if (index >= queue->config.capacity) index -= queue->config.capacity;
  return &queue->config.slots[index];
}

static bool is_full(const event_queue_t *queue) { return queue->depth == queue->config.capacity; }

/** Takes an event out. What is returned stays valid until the next post. */
static const event_t *remove_at(event_queue_t *queue, int position) {
  // Older events move up to close the gap. For the oldest, the FIFO case, nothing moves.
  for (; position > 0; position--) {
    const event_t removed = *at(queue, position);
    *at(queue, position) = *at(queue, position - 1);
    *at(queue, position - 1) = removed;
  }
  const event_t *removed = at(queue, 0);
  if (++queue->head == queue->config.capacity) queue->head = 0;
  queue->depth--;
  return removed;
}

/** The priority of the event at that position, plus 1 for each `aging_ms` that it has waited. */
static int urgency(const event_queue_t *queue, int position) {
  const event_t *event = at(queue, position);
  const int priority = queue->config.types[event->type].priority;
  if (queue->config.aging_ms == 0) return priority;
  return priority + (int)((hal_micros() - event->posted_at) / 1000 / queue->config.aging_ms);
}

/** The position of the event that leaves next: the oldest of the most urgent. */
static int choose_next(event_queue_t *queue) {
  const int quota = queue->config.max_urgent_in_a_row;
  int next = 0;
  if (quota == 0 || queue->urgent_in_a_row < quota) {
    for (int position = 1; position < queue->depth; position++) {
      if (urgency(queue, position) > urgency(queue, next)) next = position;
    }
  }
  queue->urgent_in_a_row = next == 0 ? 0 : queue->urgent_in_a_row + 1;
  return next;
}

/** Drops the oldest of the least urgent, unless the new event is less urgent still. */
static bool make_room(event_queue_t *queue, int priority) {
  if (queue->config.overflow != DROP_OLDEST) return false;
  int victim = 0;
  if (queue->has_priorities) {
    for (int position = 1; position < queue->depth; position++) {
      if (urgency(queue, position) < urgency(queue, victim)) victim = position;
    }
    if (urgency(queue, victim) > priority) return false;
  }
  remove_at(queue, victim);
  queue->dropped++;
  return true;
}

/** Coalescing: the newest event takes the new data, if it is of the same type. */
static bool merge(event_queue_t *queue, int type, int32_t data) {
  if (!queue->config.types[type].coalesce || queue->depth == 0) return false;
  event_t *newest = at(queue, queue->depth - 1);
  if (newest->type != type) return false;
  newest->data = data;
  hal_trace_coalesced(queue->trace, newest->slot, data);
  return true;
}

static bool push(event_queue_t *queue, int type, int32_t data) {
  const event_type_t *row = &queue->config.types[type];
  if (is_full(queue) && !make_room(queue, row->priority)) {
    queue->rejected++;
    hal_trace_rejected(queue->trace, row->name, data);
    return false;
  }
  event_t *event = at(queue, queue->depth++);
  event->type = (uint16_t)type;
  event->data = data;
  if (queue->depth > queue->peak_depth) queue->peak_depth = queue->depth;
  if (queue->has_priorities) {
    if (queue->config.aging_ms > 0) event->posted_at = hal_micros();
    hal_trace_priority(queue->trace, event->slot, row->priority);
  }
  hal_trace_posted(queue->trace, event->slot, row->name, data);
  return true;
}

/** An ISR cannot wait for room, so its line is kept disabled while the ring is full. */
static void update_back_pressure(event_queue_t *queue) {
  if (queue->config.overflow != BACK_PRESSURE || queue->source_disabled == is_full(queue)) return;
  queue->source_disabled = is_full(queue);
  if (queue->source_disabled) hal_irq_disable(queue->config.source);
  else hal_irq_enable(queue->config.source);
}

void event_queue_init(event_queue_t *queue, const event_queue_config_t *config) {
  if (config->slots == NULL) hal_fault("event_queue_init: .slots must be an array of event_t");
  if (config->capacity == 0) {
    hal_fault("event_queue_init: .capacity is 0 or missing. To let no event wait, give it 1, and "
              "post only while your own flag says that no handler is running.");
  }
  if (config->capacity < 1 || config->capacity > UINT16_MAX) {
    hal_fault("event_queue_init: .capacity must be from 1 to 65535");
  }
  if (config->types == NULL || config->type_count < 1) {
    hal_fault("event_queue_init: .types and .type_count must give at least one event type");
  }
  *queue = (event_queue_t){.config = *config};
  for (int type = 0; type < config->type_count; type++) {
    if (config->types[type].name == NULL) hal_fault("event_queue_init: a type has no .name");
    if (config->types[type].priority != 0) queue->has_priorities = true;
  }
  for (int slot = 0; slot < config->capacity; slot++) config->slots[slot].slot = (uint16_t)slot;
  queue->trace = hal_trace_queue(config->name ? config->name : "events", config->capacity);
  if (queue->has_priorities) {
    hal_trace_fairness(queue->trace, config->aging_ms, config->max_urgent_in_a_row);
  }
}

bool event_post(event_queue_t *queue, int type, int32_t data) {
  if (type < 0 || type >= queue->config.type_count) {
    hal_fault(queue->config.slots == NULL ? "event_post: call event_queue_init() first"
                                          : "event_post: the type is not in the queue's .types");
  }
  // Masked, or an ISR could post between the check for room and the store.
  const bool was_masked = hal_irq_save();
  const bool accepted = merge(queue, type, data) || push(queue, type, data);
  update_back_pressure(queue);
  hal_irq_restore(was_masked);
  return accepted;
}

bool event_take(event_queue_t *queue, event_t *event) {
  if (queue->depth == 0) return false;
  const bool was_masked = hal_irq_save();
  // Checked again, because an ISR may have cancelled the last event since.
  const bool is_waiting = queue->depth > 0;
  if (is_waiting) {
    // Copied while masked, because the next post may fill this very slot.
    *event = *remove_at(queue, queue->has_priorities ? choose_next(queue) : 0);
    hal_trace_taken(queue->trace, event->slot);
    update_back_pressure(queue);
  }
  hal_irq_restore(was_masked);
  return is_waiting;
}

int event_cancel(event_queue_t *queue, int type) {
  int cancelled = 0;
  const bool was_masked = hal_irq_save();
  for (int position = 0; position < queue->depth;) {
    if (at(queue, position)->type == type) {
      hal_trace_cancelled(queue->trace, remove_at(queue, position)->slot);
      cancelled++;
    } else {
      position++;
    }
  }
  update_back_pressure(queue);
  hal_irq_restore(was_masked);
  return cancelled;
}
